"""Reads a match by its id, and single steps of one that is finished."""

import json
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from facedown.domain.codes import is_match_id
from facedown.domain.errors import Refusal
from facedown.domain.models import Step
from facedown.engine.bots import Level
from facedown.engine.record import Origin
from facedown.engine.types import Result
from facedown.store.rooms import occupants, result_in, step_in
from facedown.store.schema import matches, rooms, steps


class Summary(NamedTuple):
    id: str
    game: str
    options: dict[str, Any]
    names: list[str]
    rules_version: int
    seed: bytes
    result: Result | None
    practice: bool
    origins: list[Origin]
    declared_bots: list[bool]
    bots: list[Level | None]
    room: str


def find_match(connection: Connection, typed_id: str) -> Summary:
    query = select(matches, *rooms.c["game", "options", "practice"]).join(rooms).filter_by(removed_at=None)
    match_id = typed_id.lower()
    row = connection.execute(query.where(matches.c.id == match_id)).first() if is_match_id(match_id) else None
    if row is None:
        raise Refusal("not_found", "There is no match with that id.", "no_such_match")
    seated = occupants(connection, [row.room_code])[row.room_code]
    return Summary(
        row.id,
        row.game,
        json.loads(row.options),
        [occupant.name for occupant in seated],
        row.rules_version,
        row.seed,
        result_in(row),
        bool(row.practice),
        json.loads(row.origins or "[]"),
        [occupant.declared_bot for occupant in seated],
        [occupant.bot for occupant in seated],
        row.room_code,
    )


def require_finished(match: Summary) -> None:
    if match.result is None:
        raise Refusal(
            "forbidden",
            "This match is still in play. It can be looked into once it is over.",
            "match_in_play",
        )


def length_of(connection: Connection, match: Summary) -> int:
    """How many steps its replay has."""
    require_finished(match)
    return connection.execute(select(func.count()).where(steps.c.match_id == match.id)).scalar_one()


def step_in_play(connection: Connection, match: Summary, version: int) -> Step:
    """A step of a finished match, other than its last."""
    last = length_of(connection, match) - 1
    if not 0 <= version < last:
        raise Refusal("invalid", f"version: that match was in play from version 0 to {last - 1}.")
    return step_in(connection.execute(select(steps).filter_by(match_id=match.id, version=version)).one())
