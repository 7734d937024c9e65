"""The alerts that a player's coming or going calls for. Neither is a change of the room."""

import asyncio

from facedown.alerts import deciding, queue
from facedown.alerts.deciding import Alert
from facedown.engine.types import Seat
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.play_time import PlayTime
from facedown.runtime.tasks import Tasks
from facedown.store.database import Database

# Time for a reload, and for a move to arrive from a server that thought the player was looking.
_SETTLE_SECONDS = 3


class PresenceAlerts:
    def __init__(self, database: Database, play_time: PlayTime, tasks: Tasks) -> None:
        self._database = database
        self._play_time = play_time
        self._tasks = tasks

    def arrived(self, live: LiveRoom, seat: Seat) -> None:
        self._tasks.spawn(self._store(deciding.on_arrival(live.room, seat, self._play_time.now())))

    def looked_away(self, live: LiveRoom, seat: Seat, active_at: float) -> None:
        """Few alerts are stored for a player who is looking, so this stores those that now apply.

        `active_at` is when the player was last there (monotonic).
        """
        self._tasks.spawn(self._store_missed(live, seat, active_at))

    async def _store_missed(self, live: LiveRoom, seat: Seat, active_at: float) -> None:
        await asyncio.sleep(_SETTLE_SECONDS)
        if not (live.deleted or live.attendance.looking[seat]):
            now, missed = self._play_time.now(), live.news_at > active_at
            await self._store(deciding.on_leaving(live.room, live.attendance, seat, now, missed_news=missed))

    async def _store(self, alerts: list[Alert]) -> None:
        if alerts:
            await self._database.write(queue.add, alerts)
