"""Looks after the rooms in memory: evicts those that nobody is in, and retries what the database refused."""

from facedown.rooms.registry import RoomRegistry
from facedown.runtime.memory import release_memory

SWEEP_EVERY = 5


class RoomCacheSweep:
    def __init__(self, rooms: RoomRegistry, linger_seconds: float) -> None:
        self._rooms = rooms
        self._linger_seconds = linger_seconds
        self._evicted = 0

    async def run(self) -> None:
        rooms = self._rooms
        self._evicted += rooms.evict_idle(self._linger_seconds)
        for live in rooms:
            live.presence.publish()
            if live.is_newly_seen:
                rooms.schedule(live)
        rooms.refresh(live.room.code for live in rooms if live.stale)
        if self._evicted > max(len(rooms), 50):
            self._evicted = 0
            release_memory()
