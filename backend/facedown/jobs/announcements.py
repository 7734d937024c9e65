"""Acts on what any server or command has announced: a new name, erased chat, a sign-out, a removed room."""

import asyncio

from facedown.rooms.connection import CloseCode
from facedown.rooms.registry import RoomRegistry
from facedown.rooms.room_lists import RoomLists
from facedown.rooms.subscribers import Subscribers, Topic
from facedown.store import player_rooms
from facedown.store.announcements import Announcement, announcements_after
from facedown.store.database import Database

POLL_EVERY = 1

_OVERLAP = 100  # ids that are read again, since PostgreSQL may commit them out of order


class Announcements:
    def __init__(
        self, database: Database, rooms: RoomRegistry, room_lists: RoomLists, subscribers: Subscribers
    ) -> None:
        self._database = database
        self._rooms = rooms
        self._room_lists = room_lists
        self._subscribers = subscribers
        self._handled: set[int] = set()
        self._lock = asyncio.Lock()

    async def start(self) -> None:
        """What was announced before this server began is in the database already."""
        self._handled = set(await self._database.read(announcements_after, 0))

    async def poll(self) -> None:
        """A route that has announced something calls this too, so that it takes effect here at once."""
        async with self._lock:
            recent = await self._database.read(announcements_after, max(self._handled, default=0) - _OVERLAP)
            for id in sorted(recent.keys() - self._handled):
                await self._handle(recent[id])
                self._handled.add(id)
            self._handled = set(recent)

    async def _handle(self, announcement: Announcement) -> None:
        kind, key = announcement
        if kind == "signed_out":
            for connection in self._subscribers.of(Topic("device", key)):
                connection.close(CloseCode.SIGNED_OUT, "This device has been signed out.")
            return
        if kind == "removed":
            self._rooms.refresh([key])
            return
        if kind == "rooms_changed":
            self._room_lists.changed([key])
            return
        seats = await self._database.read(player_rooms.seats_around, key)
        self._room_lists.changed({player_id for _, player_id in seats})
        if kind == "renamed":
            self._rooms.refresh({code for code, _ in seats})
            return
        for live in self._rooms:
            if (seat := live.room.seat_of(key)) is not None:
                live.broadcaster.send_erased(seat)
