"""Tells each of a player's pages at which tables they are wanted."""

import math
from contextlib import suppress

from sqlalchemy import Connection as DatabaseConnection
from sqlalchemy import bindparam, select

from facedown.bus.topics import CALLS, DOWNTIME
from facedown.domain.calls import call_for
from facedown.domain.encoding import encode
from facedown.domain.errors import Refusal
from facedown.engine.types import other
from facedown.protocol.client_messages import Hello
from facedown.protocol.occupants import named
from facedown.protocol.server_messages import CallsMessage, MyCall
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.runtime.tasks import Tasks
from facedown.store.database import Database
from facedown.store.schema import rooms, seats
from facedown.web.connection import Connection
from facedown.web.features import Services
from facedown.web.player_feed import PlayerFeed
from facedown.web.websocket import ListeningSubscription, require_player

_MOST_ROOMS = 20

_theirs = seats.alias("theirs")
# A player's latest matches against people that are live and in play, or have not begun.
_MAY_CALL = (
    select(rooms.c.code, rooms.c.begun)
    .join_from(seats, rooms)
    .join(_theirs, (_theirs.c.room_code == rooms.c.code) & (_theirs.c.seat != seats.c.seat))
    .where(seats.c.player_id == bindparam("player"), _theirs.c.bot.is_(None))
    .where(rooms.c.waiting_0 | rooms.c.waiting_1, (rooms.c.pace == "live") | ~rooms.c.begun)
    .order_by(rooms.c.deadline.is_(None), rooms.c.updated_at.desc())
    .limit(_MOST_ROOMS)
)


class Calls:
    def __init__(self, database: Database, registry: RoomRegistry, play_time: PlayTime, tasks: Tasks) -> None:
        self._database = database
        self._registry = registry
        self._play_time = play_time
        feed = PlayerFeed(self._read_message, tasks)
        self.follow = feed.follow
        database.bus.listen(CALLS, feed.changed, feed.all_changed)
        database.bus.listen(DOWNTIME.kind, lambda _: feed.all_changed(), None)

    async def _read_message(self, player_id: str) -> bytes:
        found: list[LiveRoom] = []
        for code, begun in await self._database.read(_rooms_that_may_call, player_id):
            if live := self._registry.in_memory(code):
                await live.reload_if_stale()
                found.append(live)
            elif not begun or self._database.bus.shared:  # otherwise nobody is there to wait
                with suppress(Refusal):
                    found.append(await self._registry.get(code))
        calls = [call for live in found if (call := self._call(live, player_id))]
        calls.sort(key=lambda call: (call["seconds"] is None, call["seconds"], call["kind"] == "ready"))
        return encode(CallsMessage(type="calls", calls=calls))

    def _call(self, live: LiveRoom, player_id: str) -> MyCall | None:
        room, seat = live.room, live.room.seat_of(player_id)
        if seat is None or not (call := call_for(room, live.attendance, seat, self._play_time.now())):
            return None
        opponent = room.seats[other(seat)]
        assert room.match and opponent
        return {
            "code": room.code,
            "game": room.game,
            "match": room.match.id,
            "opponent": named(opponent),
            "pace": room.pace,
            "club": room.club,
            "seen": room.match.seen[seat],
            "kind": call.kind,
            "seconds": None if call.seconds is None else math.ceil(call.seconds),
        }


def _rooms_that_may_call(connection: DatabaseConnection, player_id: str) -> list[tuple[str, bool]]:
    return [(row.code, row.begun) for row in connection.execute(_MAY_CALL, {"player": player_id})]


class CallsSubscription(ListeningSubscription):
    def __init__(self, services: Services) -> None:
        self._calls = services[Calls]

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        self._calls.follow(require_player(connection), connection)
        return []
