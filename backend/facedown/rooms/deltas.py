"""Reads rooms as they now stand, many at once: servers that share a database do so after every step."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from facedown.domain.models import (
    NOBODY,
    ChatLine,
    Following,
    NextRoom,
    Occupant,
    Presence,
    Room,
    Step,
    Tally,
    TimeControl,
)
from facedown.domain.position import Position
from facedown.engine.types import UNCOUNTED
from facedown.store import servers
from facedown.store.drivers import ForRooms
from facedown.store.rooms import chat_lines, match_in, occupants, result_in, step_in, steps_of
from facedown.store.schema import matches, rooms, steps

_ROOMS = ForRooms(
    select(
        rooms,
        *matches.c["number", "rules_version", "seed", "winner", "reason"],
        *steps.c["seat", "action", "events", "snapshot"],
    )
    .outerjoin_from(rooms, matches, matches.c.id == rooms.c.match_id)
    .outerjoin(steps, (steps.c.match_id == rooms.c.match_id) & (steps.c.version == rooms.c.version))
    .where(rooms.c.removed_at.is_(None)),
    rooms.c.code,
)
_WINS = (
    select(matches.c.winner, func.count().label("matches"))
    .where(matches.c.room_code == bindparam("code"), matches.c.reason.not_in(UNCOUNTED))
    .group_by(matches.c.winner)
)


class RoomQuery(NamedTuple):
    code: str
    known: Room | None


class RoomDelta(NamedTuple):
    """The room, with the steps and chat that came after what was known. With none known, its latest step."""

    room: Room
    steps: list[Step]
    chat: list[ChatLine]
    remote: Presence

    def position(self) -> Position | None:
        """Of a room that was read with nothing known, so that `steps` ends with its latest."""
        return Position.restored(self.room, self.steps[-1].snapshot) if self.room.match else None


def read_deltas(
    connection: Connection, queries: Sequence[RoomQuery], server_id: str | None
) -> list[RoomDelta | None]:
    """None for a room that is not there. Given this server's id, it also finds who is on the others."""
    codes = [query.code for query in queries]
    rows = {row.code: row for row in _ROOMS.rows(connection, codes)}
    seated = occupants(connection, codes)
    remote = servers.remote_presence(connection, server_id, codes) if server_id else {}
    return [
        _delta(connection, rows[code], seated[code], known, remote.get(code, NOBODY))
        if code in rows
        else None
        for code, known in queries
    ]


def _delta(
    connection: Connection, row: Any, seated: list[Occupant], known: Room | None, remote: Presence
) -> RoomDelta:
    match, practice = match_in(row), row.practice and json.loads(row.practice)
    host_seat = practice["seat"] if practice else 0
    room = Room(
        code=row.code,
        game=row.game,
        options=json.loads(row.options),
        clock=row.clock_seconds and TimeControl(row.clock_seconds, row.clock_increment),
        pace=row.pace,
        seats=(seated[0], seated[1]) if match else (None, seated[0]) if host_seat else (seated[0], None),
        revision=row.revision,
        match=match,
        draw_offer=row.draw_offer,
        rematch_offer=row.rematch_offer,
        tally=_tally(connection, row, known),
        club=row.club_id,
        practice=practice,
        first_to=row.first_to,
        showing=row.showing and json.loads(row.showing),
        reviewing=(bool(row.reviewing_0), bool(row.reviewing_1)),
        next=row.next_room and NextRoom(*json.loads(row.next_room)),
        follows=row.follows and Following(*json.loads(row.follows)),
    )
    missed = []
    if match:
        first = match.version if known is None or practice else 0
        if known and known.match and known.match.id == match.id:
            first = known.match.version + 1
        if first <= match.version:
            missed = [step_in(row)] if first == match.version else steps_of(connection, match.id, first)
    # Each step and each line is one revision.
    may_have_chat = known and room.revision - known.revision > len(missed)
    lines = chat_lines(connection, room, known.revision + 1) if known and may_have_chat else []
    return RoomDelta(room, missed, lines, remote)


def _tally(connection: Connection, row: Any, known: Room | None) -> Tally:
    if row.practice or not row.match_id or (row.number == 1 and not row.reason):
        return Tally()
    if known and known.match and (known.match.id, known.match.result) == (row.match_id, result_in(row)):
        return known.tally
    wins = {each.winner: each.matches for each in connection.execute(_WINS, {"code": row.code})}
    return Tally((wins.get(0, 0), wins.get(1, 0)), wins.get(None, 0))
