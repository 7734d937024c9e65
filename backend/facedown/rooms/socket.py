"""A room's socket: who may follow the room, and what its coming and going mean."""

import time
from contextlib import suppress
from typing import NamedTuple

from facedown.domain.errors import Refusal
from facedown.engine.types import Seat
from facedown.rooms.bot_runner import BotRunner
from facedown.rooms.disk_space import DiskSpace
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.registry import RoomRegistry
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.errors import Unavailable
from facedown.web.connection import CloseCode, Connection
from facedown.web.rate_limits import RateLimits


class SocketServices(NamedTuple):
    """What rooms' sockets and their handlers use."""

    rooms: RoomRegistry
    bots: BotRunner
    database: Database
    disk_space: DiskSpace
    limits: RateLimits
    settings: Settings


class RoomSocket:
    def __init__(self, services: SocketServices, live: LiveRoom, connection: Connection) -> None:
        self.services = services
        self.live = live
        self.connection = connection
        self.active_at = time.monotonic()  # when a person was last known to be there

    @property
    def seat(self) -> Seat:
        """Refuses a watcher."""
        if self.connection.seat is None:
            raise Refusal("forbidden", "A watcher can't do that.")
        return self.connection.seat

    async def enter(self, *, history: bool) -> list[bytes]:
        """Follows the room until the connection closes. Returns the greeting."""
        live, connection = self.live, self.connection
        if connection.looking and connection.player_id:
            await self._note_seen(connection.player_id)
        connection.seat = live.room.seat_of(connection.player_id)
        self._check_capacity()
        live.presence.connections.append(connection)
        connection.closed.add_done_callback(self._leave)
        live.broadcaster.send_room(live.room, newcomer=connection)
        # Play goes on while the history is read, and its messages wait in the connection's queue.
        return await live.greeting(connection.seat, history=history)

    def look_away(self, active_at: float) -> None:
        if self.connection.looking and (seat := self.connection.seat) is not None:
            for listener in self.services.rooms.on_look_away:
                listener(self.live, seat, active_at)

    async def _note_seen(self, player_id: str) -> None:
        """Before the greeting, so that the greeting says so. After a failure, the sweep tries again."""
        room = self.live.room
        if room.match and (seat := room.seat_of(player_id)) is not None and not room.match.seen[seat]:
            with suppress(Unavailable):
                await self.live.change(lambda referee: referee.see(player_id))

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
        live.presence.connections.remove(self.connection)
        live.used_at = time.monotonic()
        self.look_away(self.active_at if self.connection.lost else live.used_at)
        live.broadcaster.send_room(live.room)
