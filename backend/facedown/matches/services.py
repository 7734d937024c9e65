"""What all the tables of one server share."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from facedown.logs import log
from facedown.matches.courier import Courier
from facedown.matches.playtime import PlayTime
from facedown.matches.workers import Workers
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.errors import Unavailable


class Services:
    def __init__(self, settings: Settings, database: Database, build: str) -> None:
        self.settings = settings
        self.database = database
        self.build = build
        self.courier = Courier(self)
        self.time = PlayTime(database)
        self.workers = Workers(settings.worker_count)
        self.peers: frozenset[str] = frozenset()
        self.notified = database.engine.dialect.name == "postgresql"
        self.steps = 0
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    @property
    def shared(self) -> bool:
        """Whether another server may be using the database, so that what is in memory may be old."""
        return self.notified or bool(self.peers)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Runs in the background. Whatever the database could not take is found again by the pulse."""
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable):
            log.error("background work failed", exc_info=error)

    async def stop_work(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.workers.close()
