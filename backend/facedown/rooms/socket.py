"""A room's socket: who may follow the room, and what its coming and going mean."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from typing import NamedTuple

from facedown.domain.attendance import Visitor
from facedown.domain.errors import Refusal
from facedown.engine.types import Seat
from facedown.protocol.client_messages import Hello
from facedown.rooms.bot_runner import BotRunner
from facedown.rooms.calls import Calls
from facedown.rooms.disk_space import DiskSpace
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.errors import Unavailable
from facedown.web.connection import CloseCode, Connection
from facedown.web.rate_limits import RateLimits


class SocketServices(NamedTuple):
    """What rooms' sockets and their handlers use."""

    rooms: RoomRegistry
    calls: Calls
    bots: BotRunner
    database: Database
    play_time: PlayTime
    disk_space: DiskSpace
    limits: RateLimits
    settings: Settings


class RoomSocket:
    def __init__(self, services: SocketServices, live: LiveRoom, connection: Connection) -> None:
        self.services = services
        self.live = live
        self.connection = connection
        self._visitor = Visitor(connection.player_id)
        self.active_at = time.monotonic()  # when a person was last known to be there

    @property
    def seat(self) -> Seat:
        """Refuses a watcher."""
        if self.connection.seat is None:
            raise Refusal("forbidden", "A watcher can't do that.")
        return self.connection.seat

    async def enter(self, hello: Hello) -> list[bytes]:
        """Follows the room until the connection closes. Returns the greeting."""
        live, connection, visitor = self.live, self.connection, self._visitor
        connection.seat = live.room.seat_of(connection.player_id)
        self._check_capacity()
        visitor.looking = hello.get("looking")
        connection.closed.add_done_callback(self._leave)
        with self._noting_arrival():
            live.attendance.enter(visitor, self.services.play_time.now())
        await self._store_attendance()  # before the greeting, so that the greeting says so
        if connection.closed.done():
            return []
        live.presence.connections[connection] = visitor
        live.broadcaster.send_room(live.room, newcomer=connection)
        if hello.get("calls") and connection.player_id:
            self.services.calls.follow(connection.player_id, connection)
        # Play goes on while the history is read, and its messages wait in the connection's queue.
        return await live.greeting(connection.seat, history=bool(hello.get("history")))

    async def look(self, looking: bool) -> None:
        if not looking:
            self._look_away(self.active_at)
        with self._noting_arrival():
            self.live.attendance.look(self._visitor, looking, self.services.play_time.now())
        await self._attendance_changed()

    async def sign(self) -> None:
        """For an action or a resignation that has taken effect."""
        if not self._visitor.came:
            with self._noting_arrival():
                self.live.attendance.sign(self._visitor, self.services.play_time.now())
            await self._attendance_changed()

    async def hear(self) -> None:
        if self.live.room.awaits_players:
            self.live.attendance.hear(self._visitor)
            self.live.presence.share(self.live.room)
            await self._store_attendance()

    async def _attendance_changed(self) -> None:
        await self._store_attendance()
        self.live.broadcaster.send_room(self.live.room)

    async def _store_attendance(self) -> None:
        """After a failure, the sweep tries again."""
        if self.live.attendance_is_news:
            with suppress(Unavailable, Refusal):
                await self.live.catch_up()

    @contextmanager
    def _noting_arrival(self) -> Iterator[None]:
        live, before = self.live, self.live.attendance.present
        yield
        seat = self._visitor.seat
        if seat is not None and live.room.awaits_players and live.attendance.present[seat] > before[seat]:
            for listener in self.services.rooms.on_arrival:
                listener(live, seat)

    def _look_away(self, active_at: float) -> None:
        if (seat := self._visitor.seat) is not None:
            for listener in self.services.rooms.on_look_away:
                listener(self.live, seat, active_at if self._visitor.looking is not False else inf)

    def _check_capacity(self) -> None:
        settings, seat = self.services.settings, self.connection.seat
        if not settings.rate_limits:
            return
        alike = [
            each for each in self.live.presence.connections if each.seat == seat and not each.closed.done()
        ]
        if seat is None and len(alike) >= settings.watchers_per_room:
            raise Refusal(
                "rate_limited", "This room has as many watchers as it can take.", "too_many_watchers"
            )
        if seat is not None and len(alike) >= settings.sockets_per_seat:
            alike[0].close(CloseCode.REPLACED, "This player has opened the room in too many places.")

    def _leave(self, _: object) -> None:
        live = self.live
        live.presence.connections.pop(self.connection, None)
        live.attendance.leave(self._visitor, self.services.play_time.now())
        live.used_at = time.monotonic()
        self._look_away(self.active_at if self.connection.lost else live.used_at)
        live.broadcaster.send_room(live.room)
        if live.attendance_is_news:
            self.services.rooms.schedule(live)
