"""Background tasks that are logged when they fail, and cancelled when the server stops."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from facedown.logs import log


class Tasks:
    def __init__(self, *retryable: type[Exception]) -> None:
        """A `retryable` error is not logged: the work that it stopped is tried again later."""
        self._retryable = retryable
        self._running: set[asyncio.Task[None]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def repeat(self, seconds: float, work: Callable[[], Awaitable[None]], *, at_once: bool = False) -> None:
        """Waits that long between runs, and goes on after one that fails."""

        async def loop() -> None:
            await asyncio.sleep(0 if at_once else seconds)
            while True:
                try:
                    await work()
                except Exception as error:
                    self._report(error)
                await asyncio.sleep(seconds)

        self.spawn(loop())

    async def close(self) -> None:
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._report(error)

    def _report(self, error: BaseException) -> None:
        if not isinstance(error, self._retryable):
            log.error("background work failed", exc_info=error)
