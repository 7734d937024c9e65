"""Runs jobs on several cores, and gives their results in order."""

import multiprocessing
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from io import TextIOWrapper
from typing import Self, TypeVar

from facedown.engine.arena import ProgramError
from facedown.runtime.workers import follow_parent

T = TypeVar("T")

_AHEAD = 8  # jobs for each process, so that none waits behind a long one
_MOST_ON_WINDOWS = 61


def _start_worker(quiet: bool) -> None:
    follow_parent()
    if quiet:
        sys.stdout = sys.stderr
    elif isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # it ends by being killed


class Pool:
    """With one worker, jobs run in this process, where a debugger works."""

    def __init__(self, workers: int | None, *, quiet: bool = False) -> None:
        """If `quiet`, what the workers print goes to standard error."""
        self._workers = min(workers or os.cpu_count() or 1, _MOST_ON_WINDOWS)
        self._others = set(multiprocessing.active_children())
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(self._workers, context, _start_worker, (quiet,))

    def map(self, job: Callable[[int], T], numbers: Iterable[int]) -> Iterator[T]:
        if self._workers == 1:
            yield from map(job, numbers)
            return
        running: deque[Future[T]] = deque()
        try:
            for number in numbers:
                running.append(self._executor.submit(job, number))
                if len(running) > _AHEAD * self._workers:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BrokenProcessPool:
            raise ProgramError("A process that played it has died. Try --workers 1, to see why.") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.kill()  # or an early stop would wait for the matches in play
        self._executor.shutdown(cancel_futures=True)
