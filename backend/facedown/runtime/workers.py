"""The processes that run searches and reviews, so that the event loop never does."""

import asyncio
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def _initialize() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the server ends us
    if sys.platform != "win32":
        os.nice(10)  # people's matches come first
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A server that is killed can't end its workers."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)


class Workers:
    """They start when first needed."""

    def __init__(self, count: int) -> None:
        self.jobs = 0  # running or waiting
        self._count = count
        self._slots = asyncio.Semaphore(count)
        self._pool: ProcessPoolExecutor | None = None

    @property
    def share(self) -> float:
        """How much of its usual time a job may take, so that the last in the queue waits no longer."""
        return 1 / max(math.ceil(self.jobs / self._count), 1)

    async def run(self, make_job: Callable[[], Callable[[], T]]) -> T:
        """The job is made when its turn comes, so that it can fit the load as it is by then."""
        self.jobs += 1
        try:
            async with self._slots:
                context = multiprocessing.get_context("spawn")
                pool = self._pool = self._pool or ProcessPoolExecutor(self._count, context, _initialize)
                try:
                    return await asyncio.get_running_loop().run_in_executor(pool, make_job())
                except BrokenExecutor:
                    if self._pool is pool:
                        self._pool = None
                    raise
        finally:
            self.jobs -= 1

    async def close(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)
