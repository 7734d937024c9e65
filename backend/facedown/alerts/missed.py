"""No alert is stored for a player who is looking. When they stop, this stores those that now apply."""

import asyncio

from facedown.alerts import queue
from facedown.alerts.deciding import on_leaving
from facedown.engine.types import Seat
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.play_time import PlayTime
from facedown.runtime.tasks import Tasks
from facedown.store.database import Database

# Time for a reload, and for a move to arrive from a server that thought the player was looking.
_SETTLE_SECONDS = 3


class MissedAlerts:
    def __init__(self, database: Database, play_time: PlayTime, tasks: Tasks) -> None:
        self._database = database
        self._play_time = play_time
        self._tasks = tasks

    def check(self, live: LiveRoom, seat: Seat, active_at: float) -> None:
        """For a socket that stops looking. `active_at` is when its person was last there (monotonic)."""
        self._tasks.spawn(self._store(live, seat, active_at))

    async def _store(self, live: LiveRoom, seat: Seat, active_at: float) -> None:
        await asyncio.sleep(_SETTLE_SECONDS)
        if live.deleted or live.presence.looking[seat]:
            return
        if owed := on_leaving(live.room, seat, self._play_time.now(), missed_news=live.news_at > active_at):
            await self._database.write(queue.add, owed)
