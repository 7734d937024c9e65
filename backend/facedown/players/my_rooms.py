"""Reads one player's rooms."""

import json
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, func, select

from facedown.domain.models import Match, NextRoom, Occupant, Offer, Pace, wants_rematch
from facedown.engine.types import Seat, other
from facedown.store.rooms import match_in
from facedown.store.schema import chat, matches, players, rooms, scores, seats

ROOMS_LISTED = 200

_mine = seats.alias("mine")
_theirs = seats.alias("theirs")
_OPPONENT = (_theirs.c.player_id, players.c.name, _theirs.c.bot, players.c.declared_bot)


def seats_with_opponent(*columns: Any) -> Select[Any]:
    return (
        select(rooms.c.game, _mine.c.seat, *_OPPONENT, *columns)
        .join_from(_mine, rooms)
        .outerjoin(_theirs, (_theirs.c.room_code == rooms.c.code) & (_theirs.c.seat != _mine.c.seat))
        .outerjoin(players, players.c.id == _theirs.c.player_id)
        .where(_mine.c.player_id == bindparam("player"))
    )


def opponent_in(row: Any) -> Occupant:
    return Occupant.of(row.player_id, row.name, row.bot, row.declared_bot)


def _points(seat: Seat) -> Any:
    theirs = (scores.c.match_id == rooms.c.match_id) & (scores.c.seat == seat)
    return select(func.sum(scores.c.points)).where(theirs).scalar_subquery().label(f"points_{seat}")


_UNREAD = (
    select(func.count())
    .where(chat.c.room_code == rooms.c.code, chat.c.revision > func.coalesce(_mine.c.read_chat, 0))
    .where(chat.c.seat != _mine.c.seat)
    .scalar_subquery()
)
_ROOMS = (
    seats_with_opponent(
        *(column for column in rooms.c if column.name != "game"),
        *matches.c["number", "rules_version", "seed", "winner", "reason"],
        _points(0),
        _points(1),
        _UNREAD.label("unread"),
    )
    .outerjoin(matches, matches.c.id == rooms.c.match_id)
    # A room that is only on offer shows as an offer at the room before it.
    .where(rooms.c.follows.is_(None) | rooms.c.match_id.is_not(None))
    # If the list must be cut, finished rooms go first.
    .order_by(matches.c.reason.is_not(None), rooms.c.updated_at.desc())
    .limit(ROOMS_LISTED)
)


class ListedRoom(NamedTuple):
    code: str
    game: str
    seat: Seat
    opponent: Occupant | None
    match: Match | None
    pace: Pace
    offer: Offer | None  # from the opponent
    unread: int
    practice: bool
    club: str | None
    scores: list[int] | None
    updated_at: float


def rooms_of(connection: Connection, player_id: str) -> list[ListedRoom]:
    """The latest first."""
    listed = []
    for row in connection.execute(_ROOMS, {"player": player_id}):
        points, theirs = [row.points_0, row.points_1], other(row.seat)
        listed.append(
            ListedRoom(
                code=row.code,
                game=row.game,
                seat=row.seat,
                opponent=opponent_in(row) if row.match_id else None,
                match=match_in(row),
                pace=row.pace,
                offer=_offer(row, theirs),
                unread=row.unread,
                practice=bool(row.practice),
                club=row.club_id,
                scores=None if points == [None, None] else [each or 0 for each in points],
                updated_at=row.updated_at,
            )
        )
    return sorted(listed, key=lambda room: -room.updated_at)


def _offer(row: Any, seat: Seat) -> Offer | None:
    if row.draw_offer == seat:
        return "draw"
    proposed = NextRoom(*json.loads(row.next_room)) if row.next_room else None
    return "rematch" if wants_rematch(seat, row.rematch_offer, proposed) else None
