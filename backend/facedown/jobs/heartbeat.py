"""Once a second: moves play time on, notices other servers, and loads the rooms that are due."""

import time
from contextlib import suppress

from facedown.domain.errors import Refusal
from facedown.rooms.cluster import Cluster
from facedown.rooms.play_time import BEAT_EVERY, PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.runtime.tasks import Tasks
from facedown.store import servers
from facedown.store.database import Database
from facedown.store.errors import Unavailable
from facedown.store.notify import Listener

_NOTICEABLE = 1  # seconds of downtime
_RETRY_BROKEN = 600  # seconds before a room that could not be loaded is tried again


class Heartbeat:
    def __init__(
        self, database: Database, cluster: Cluster, play_time: PlayTime, rooms: RoomRegistry, tasks: Tasks
    ) -> None:
        self._database = database
        self._cluster = cluster
        self._play_time = play_time
        self._rooms = rooms
        self._tasks = tasks
        self._listener: Listener | None = None
        self._broken: dict[str, float] = {}

    async def start(self) -> None:
        await self._play_time.beat()
        await self._poll()
        if self._cluster.notifies:
            database, rooms = self._database, self._rooms
            self._listener = Listener(database.engine, database.server_id, rooms.refresh, rooms.refresh_all)
        self._tasks.repeat(BEAT_EVERY, self._beat)

    async def stop(self) -> None:
        """Call it once the tasks have stopped."""
        if self._listener:
            await self._listener.close()
        with suppress(Unavailable):
            await self._play_time.beat()
            await self._database.write(servers.leave, self._database.server_id)

    async def _beat(self) -> None:
        clocks_run = await self._poll()
        # An idle server leaves the disk alone.
        if clocks_run or len(self._rooms) or self._cluster.shared:
            downtime = await self._play_time.beat()
            if downtime > _NOTICEABLE:
                for live in self._rooms:
                    live.broadcaster.send_downtime(live.room, downtime)

    async def _poll(self) -> bool:
        """Returns whether any room's clock runs."""
        cluster, soon = self._cluster, self._play_time.now() + BEAT_EVERY
        status = await self._database.read(servers.status, self._database.server_id, soon)
        peers_changed, cluster.peers = status.peers != cluster.peers, status.peers
        if peers_changed or (status.peers and not cluster.notifies):
            self._rooms.refresh_all()
        for code in status.due:
            if self._broken.get(code, 0) < time.monotonic():
                self._tasks.spawn(self._schedule(code))
        return status.clocks_run

    async def _schedule(self, code: str) -> None:
        try:
            self._rooms.schedule(await self._rooms.get(code))
        except Refusal:
            self._broken[code] = time.monotonic() + _RETRY_BROKEN
