"""The processes that run searches and reviews, so that the event loop never does.

Each has its own pipe, so one that dies or hangs is replaced alone. ProcessPoolExecutor can't end a single
job, and Pebble's pool breaks for good when an idle worker is killed, and never times out a frozen one.
"""

import asyncio
import math
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

from facedown.logs import log

T = TypeVar("T")

_START_SECONDS = 60  # added to a new process's first job, which imports the games


class JobFailed(Exception):
    """Carries the traceback of a job that raised, or says that two processes in a row gave no answer."""


def follow_parent() -> None:
    """For a new worker process: it ends when its parent ends it, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _serve(pipe: Connection) -> None:
    follow_parent()
    if sys.platform != "win32":
        os.nice(10)  # people's matches come first
    while True:
        try:
            job = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send((job(), None))
        except Exception:
            pipe.send((None, traceback.format_exc()))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def call(self, job: Callable[[], Any]) -> Any:
        """Blocks until it has the job's result and traceback, or the process is gone."""
        self._pipe.send(job)
        return self._pipe.recv()


class Workers:
    """Processes start when first needed. One that dies, or takes over `job_seconds`, is replaced."""

    def __init__(self, count: int, job_seconds: float) -> None:
        self.jobs = 0  # running or waiting
        self._count = count
        self._job_seconds = job_seconds
        self._slots = asyncio.Semaphore(count)
        self._idle: list[_Worker] = []
        self._threads = ThreadPoolExecutor(count, "worker-pipe")

    @property
    def share(self) -> float:
        """The fraction of its usual time that a job may take, so that a longer queue adds no wait."""
        return 1 / max(math.ceil(self.jobs / self._count), 1)

    async def run(self, make_job: Callable[[], Callable[[], T]]) -> T:
        """Raises JobFailed. The job is made when its turn comes, so that it can fit the load by then."""
        self.jobs += 1
        try:
            async with self._slots:
                job = make_job()
                # The fault may be the process's and not the job's, so a new one gets a second try.
                for worker in (self._idle.pop() if self._idle else None, None):
                    try:
                        return cast("T", await self._call(worker, job))
                    except (TimeoutError, EOFError, OSError) as error:
                        log.warning("a worker gave no answer, and was ended", cause=type(error).__name__)
                raise JobFailed("Two workers in a row died, or ran out of time.")
        finally:
            self.jobs -= 1

    async def _call(self, worker: _Worker | None, job: Callable[[], Any]) -> Any:
        seconds = self._job_seconds + (0 if worker else _START_SECONDS)
        worker = worker or _Worker()
        try:
            async with asyncio.timeout(seconds):
                result, fault = await asyncio.get_running_loop().run_in_executor(
                    self._threads, worker.call, job
                )
        except BaseException:  # a cancellation too, or the next job would get this one's answer
            worker.process.kill()
            self._threads.submit(worker.process.join)
            raise
        self._idle.append(worker)
        if fault:
            raise JobFailed(fault)
        return result

    async def close(self) -> None:
        """Ends the idle processes. The caller must first cancel any running jobs."""
        for worker in self._idle:
            worker.process.kill()
        self._threads.shutdown(wait=False)
