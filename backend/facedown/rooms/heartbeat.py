"""Once a second: moves play time on, notices other servers, and loads the rooms that are due."""

import time
from contextlib import suppress

from facedown.bus.topics import EVERYTHING
from facedown.domain.errors import Refusal
from facedown.rooms.play_time import BEAT_EVERY, PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.runtime.tasks import Tasks
from facedown.store import servers
from facedown.store.database import Database
from facedown.store.errors import Unavailable

_RETRY_BROKEN = 600  # seconds before a room that could not be loaded is tried again


class Heartbeat:
    def __init__(self, database: Database, play_time: PlayTime, rooms: RoomRegistry, tasks: Tasks) -> None:
        self._database = database
        self._bus = database.bus
        self._play_time = play_time
        self._rooms = rooms
        self._tasks = tasks
        self._broken: dict[str, float] = {}

    async def start(self) -> None:
        await self._play_time.beat()
        await self._poll()
        self._tasks.repeat(BEAT_EVERY, self._beat)

    async def stop(self) -> None:
        """Call it once the tasks have stopped."""
        with suppress(Unavailable):
            await self._play_time.beat()
            await self._database.write(servers.leave, self._bus.server_id)

    async def _beat(self) -> None:
        clocks_run = await self._poll()
        if not (clocks_run or len(self._rooms) or self._bus.shared):
            await self._play_time.idle()
        elif downtime := await self._play_time.beat():
            for live in self._rooms:
                live.attendance.resume(self._play_time.resumed_at)
                live.broadcaster.send_downtime(live.room, downtime)

    async def _poll(self) -> bool:
        """Returns whether any room has a clock or a deadline running."""
        soon = self._play_time.now() + BEAT_EVERY
        status = await self._database.read(servers.status, self._bus.server_id, soon)
        if status.peers != self._bus.peers:
            self._bus.peers = status.peers
            # A new peer was sent nothing until now, and a dead one's sockets no longer count.
            await self._database.write(lambda transaction: transaction.publish(EVERYTHING))
        for code in status.due:
            if self._broken.get(code, 0) < time.monotonic():
                self._tasks.spawn(self._schedule(code))
        return status.clocks_run

    async def _schedule(self, code: str) -> None:
        try:
            self._rooms.schedule(await self._rooms.get(code))
        except Refusal:
            self._broken[code] = time.monotonic() + _RETRY_BROKEN
