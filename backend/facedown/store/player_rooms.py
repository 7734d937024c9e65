"""One player's rooms and results."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, func, select

from facedown.domain.models import Occupant
from facedown.engine.types import Result, Seat
from facedown.store.rooms import result_in
from facedown.store.schema import matches, players, rooms, scores, seats

ROOMS_LISTED = 200

_mine = seats.alias("mine")
_theirs = seats.alias("theirs")


def _with_opponent(*columns: Any) -> Select[Any]:
    return (
        select(rooms.c.game, _mine.c.seat, _theirs.c.player_id, players.c.name, _theirs.c.bot, *columns)
        .join_from(_mine, rooms)
        .outerjoin(_theirs, (_theirs.c.room_code == rooms.c.code) & (_theirs.c.seat != _mine.c.seat))
        .outerjoin(players, players.c.id == _theirs.c.player_id)
        .where(_mine.c.player_id == bindparam("player"))
    )


def _points(seat: Seat) -> Any:
    theirs = (scores.c.match_id == rooms.c.match_id) & (scores.c.seat == seat)
    return select(func.sum(scores.c.points)).where(theirs).scalar_subquery().label(f"points_{seat}")


_ROOMS = (
    _with_opponent(
        *rooms.c["code", "match_id", "waiting_0", "waiting_1", "updated_at"],
        *matches.c["winner", "reason"],
        _points(0),
        _points(1),
    )
    .outerjoin(matches, matches.c.id == rooms.c.match_id)
    # If the list must be cut, finished rooms go first.
    .order_by(matches.c.reason.is_not(None), rooms.c.updated_at.desc())
    .limit(ROOMS_LISTED)
)
_RESULTS = (
    _with_opponent(*matches.c["id", "winner", "reason", "ended_at"])
    .join(matches, matches.c.room_code == rooms.c.code)
    .where(matches.c.reason != "aborted")
    .order_by(matches.c.ended_at.desc())
)


class ListedRoom(NamedTuple):
    code: str
    game: str
    seat: Seat
    opponent: Occupant | None
    match_id: str | None
    waiting: bool
    result: Result | None
    scores: list[int] | None
    updated_at: float


class ListedResult(NamedTuple):
    match_id: str
    game: str
    seat: Seat
    opponent: Occupant
    result: Result
    ended_at: float


def rooms_of(connection: Connection, player_id: str) -> list[ListedRoom]:
    """The latest first."""
    listed = []
    for row in connection.execute(_ROOMS, {"player": player_id}):
        points = [row.points_0, row.points_1]
        listed.append(
            ListedRoom(
                code=row.code,
                game=row.game,
                seat=row.seat,
                opponent=Occupant.of(row.player_id, row.name, row.bot) if row.match_id else None,
                match_id=row.match_id,
                waiting=bool(row.waiting_1 if row.seat else row.waiting_0),
                result=result_in(row),
                scores=None if points == [None, None] else [each or 0 for each in points],
                updated_at=row.updated_at,
            )
        )
    return sorted(listed, key=lambda room: -room.updated_at)


def results_of(connection: Connection, player_id: str) -> list[ListedResult]:
    """The latest first."""
    return [
        ListedResult(
            row.id, row.game, row.seat, Occupant.of(row.player_id, row.name, row.bot), result, row.ended_at
        )
        for row in connection.execute(_RESULTS, {"player": player_id})
        if (result := result_in(row))
    ]
