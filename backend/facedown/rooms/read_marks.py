"""How far each seat has followed its room, on any device: the match's steps, and the chat."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from facedown.bus.topics import ROOM_LIST, Topic
from facedown.domain.models import Match
from facedown.engine.types import Seat
from facedown.store.schema import seats, steps
from facedown.store.transaction import Transaction

_SEAT = (seats.c.room_code == bindparam("code")) & (seats.c.seat == bindparam("viewer"))
_LAST_ACTED = (
    select(steps.c.version)
    .where(steps.c.match_id == bindparam("match"), steps.c.seat == bindparam("viewer"))
    .order_by(steps.c.version.desc())
    .limit(1)
    .scalar_subquery()
)
_MARKS = select(*seats.c["read_match", "read_version", "read_chat"], _LAST_ACTED.label("acted")).where(_SEAT)


class ReadMarks(NamedTuple):
    version: int
    chat: int  # a line's number


def read_marks(connection: Connection, code: str, seat: Seat, match: Match | None) -> ReadMarks:
    """A player has followed the match at least as far as their own last step."""
    row = connection.execute(_MARKS, {"code": code, "viewer": seat, "match": match and match.id}).one()
    marked = row.read_version if match and row.read_match == match.id else 0
    return ReadMarks(max(marked, row.acted or 0), row.read_chat or 0)


def mark_version(transaction: Transaction, code: str, seat: Seat, match_id: str, version: int) -> None:
    behind = seats.c.read_match.is_distinct_from(match_id) | (seats.c.read_version < version)
    update = seats.update().where(_SEAT, behind).values(read_match=match_id, read_version=version)
    transaction.execute(update, {"code": code, "viewer": seat})


def mark_chat(transaction: Transaction, code: str, seat: Seat, player_id: str, number: int) -> None:
    update = (
        seats.update().where(_SEAT, func.coalesce(seats.c.read_chat, 0) < number).values(read_chat=number)
    )
    transaction.execute(update, {"code": code, "viewer": seat})
    transaction.publish(Topic(ROOM_LIST, player_id))
