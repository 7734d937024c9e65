"""Reads a match by its id, and keeps its review."""

import json
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from facedown.domain.codes import is_match_id
from facedown.domain.errors import Refusal
from facedown.engine.bots import Level
from facedown.engine.record import Origin
from facedown.engine.types import Result
from facedown.store.drivers import upsert
from facedown.store.rooms import occupants, result_in
from facedown.store.schema import matches, reviews, rooms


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


def find_match(connection: Connection, typed_id: str) -> Summary:
    query = select(matches, *rooms.c["game", "options", "practice"]).join(rooms)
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
    )


def review_of(connection: Connection, match_id: str, format: int) -> Any:
    """None unless there is one in that format. The first format has no number."""
    text = connection.scalar(select(reviews.c.review).where(reviews.c.match_id == match_id))
    review = json.loads(text) if text else {}
    return review if review.pop("format", None) == format else None


def keep_review(connection: Connection, match_id: str, format: int, review: Any) -> None:
    text = json.dumps({"format": format, **review}, separators=(",", ":"))
    upsert(connection, reviews, {"match_id": match_id, "review": text})
