"""Finished matches, read from what was stored. No rules run here, so they outlive any change to the rules."""

from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, select

from facedown.domain.errors import Refusal
from facedown.engine.chance import commitment
from facedown.engine.record import FORMAT
from facedown.store.matches import Summary, require_finished
from facedown.store.rooms import step_in
from facedown.store.schema import matches, seats, steps


def record(connection: Connection, match: Summary) -> dict[str, Any]:
    require_finished(match)
    query = select(*steps.c["seat", "action", "events"]).where(
        steps.c.match_id == match.id, steps.c.version > 0
    )
    return {
        "format": FORMAT,
        "game": match.game,
        "rules_version": match.rules_version,
        "options": match.options,
        "seed": match.seed.hex(),
        "commitment": commitment(match.seed),
        **({"practice": match.origins} if match.practice else {}),
        "steps": [
            {"seat": row.seat, "action": from_json(row.action), "events": from_json(row.events)}
            for row in connection.execute(query.order_by(steps.c.version))
        ],
        "result": match.result,
    }


def seat_of(connection: Connection, match: Summary, player_id: str) -> int | None:
    query = select(seats.c.seat).join_from(seats, matches, matches.c.room_code == seats.c.room_code)
    seat: int | None = connection.scalar(
        query.where(matches.c.id == match.id, seats.c.player_id == player_id)
    )
    return seat


def events_at(connection: Connection, match: Summary, version: int) -> Any:
    query = select(steps.c.events).where(steps.c.match_id == match.id, steps.c.version == version)
    return from_json(connection.execute(query).scalar_one())


def steps_json(connection: Connection, match: Summary, versions: range) -> bytes:
    """Those ReplaySteps with commas between them, put together from the stored JSON without parsing it."""
    require_finished(match)
    query = select(steps).where(
        steps.c.match_id == match.id, steps.c.version.between(versions[0], versions[-1])
    )
    found = [step_in(row) for row in connection.execute(query.order_by(steps.c.version))]
    if len(found) < len(versions):
        raise Refusal("not_found", "This match has just expired.", "no_such_match")
    return b",".join(
        b'{"seat":%b,"action":%b,"events":%b,"views":[%b,%b],"open":%b}'
        % (
            to_json(step.seat),
            (step.action or "null").encode(),
            step.events.encode(),
            step.snapshot.view_0,
            step.snapshot.view_1,
            step.snapshot.open_view,
        )
        for step in found
    )
