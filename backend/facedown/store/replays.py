"""Finished matches, read from what was stored. No rules run here, so they outlive any change to the rules."""

from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection

from facedown.domain.errors import Refusal
from facedown.domain.models import Step
from facedown.engine.chance import commitment
from facedown.engine.record import FORMAT
from facedown.engine.review import ReplayStep
from facedown.store.matches import Summary
from facedown.store.rooms import steps_of


def require_finished(match: Summary) -> None:
    if match.result is None:
        raise Refusal("forbidden", "This match is still in play. It can be looked into once it is over.")


def _steps(connection: Connection, match: Summary) -> list[Step]:
    require_finished(match)
    return steps_of(connection, match.id)


def _played(step: Step) -> Any:
    return {
        "seat": step.seat,
        "action": step.action and from_json(step.action),
        "events": from_json(step.events),
    }


def record(connection: Connection, match: Summary) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": match.game,
        "rules_version": match.rules_version,
        "options": match.options,
        "seed": match.seed.hex(),
        "commitment": commitment(match.seed),
        "steps": [_played(step) for step in _steps(connection, match)[1:]],
        "result": match.result,
    }


def replay(connection: Connection, match: Summary) -> list[ReplayStep[Any, Any, Any]]:
    shown: list[Any] = []
    for step in _steps(connection, match):
        snapshot = step.snapshot
        views = [from_json(snapshot.view_0), from_json(snapshot.view_1)]
        shown.append({**_played(step), "views": views, "open": from_json(snapshot.open_view)})
    return shown
