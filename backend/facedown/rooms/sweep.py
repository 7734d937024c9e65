"""Looks after the rooms in memory: evicts those that nobody is in, and retries what the database refused."""

import asyncio

from facedown.rooms.registry import RoomRegistry
from facedown.runtime.memory import release_memory

SWEEP_EVERY = 5

_ROOMS_AT_ONCE = 200  # and then moves get their turn


class RoomCacheSweep:
    def __init__(self, rooms: RoomRegistry, linger_seconds: float) -> None:
        self._rooms = rooms
        self._linger_seconds = linger_seconds
        self._evicted = 0

    async def run(self) -> None:
        rooms = self._rooms
        self._evicted += rooms.evict_idle(self._linger_seconds)
        for number, live in enumerate(list(rooms), 1):
            live.presence.share(live.room)
            if live.attendance_is_news:
                rooms.schedule(live)
            if live.stale:
                rooms.refresh(live.room.code)
            if number % _ROOMS_AT_ONCE == 0:
                await asyncio.sleep(0.001)
        if self._evicted > max(len(rooms), 50):
            self._evicted = 0
            release_memory()
