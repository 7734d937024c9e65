"""A clock that a test moves, and an event loop whose timers follow that clock."""

import asyncio
import inspect
import threading
import time
from contextlib import ExitStack, contextmanager
from weakref import WeakSet

_PATIENCE = 60

real_time, real_monotonic = time.time, time.monotonic


def _is_idle(task):
    """Whether the task awaits a timer, an event or a queue, rather than a thread's work, such as a query."""
    innermost = task.get_coro()
    while inspect.iscoroutine(innermost.cr_await):
        innermost = innermost.cr_await
    module = innermost.cr_frame.f_globals["__name__"]
    return module.startswith("asyncio.") and module != "asyncio.threads"


class Loop(asyncio.SelectorEventLoop):
    """Stands in for uvloop, whose timers can't be moved. A job is any task that has called asyncio.sleep."""

    def __init__(self):
        super().__init__()
        self._jobs = WeakSet()

    def call_later(self, delay, callback, *arguments, **options):
        if inspect.currentframe().f_back.f_code is asyncio.sleep.__code__:
            self._jobs.add(asyncio.current_task())
        return super().call_later(delay, callback, *arguments, **options)

    @contextmanager
    def paused(self):
        """For another thread: waits until every due job has run, and holds the loop still for the block."""
        idle, resume = threading.Event(), threading.Event()

        def pause_if_idle(turns_first=4):  # a timer takes a few turns of the loop to wake its task
            if turns_first:
                self.call_soon(pause_if_idle, turns_first - 1)
            elif all(job.done() or _is_idle(job) for job in self._jobs):
                idle.set()
                resume.wait()
            else:
                self.call_later(0.001, pause_if_idle)

        self.call_soon_threadsafe(pause_if_idle)
        try:
            assert idle.wait(_PATIENCE), f"one of these jobs never became idle: {list(self._jobs)}"
            yield
        finally:
            resume.set()


class Clock:
    """Runs at the real rate, `ahead` seconds ahead. Servers that share a database must share a clock."""

    def __init__(self):
        self.ahead = 0
        self.loops = set()
        self.databases = {}  # for each database that keeps its own time, a function that sets it ahead

    def time(self):
        return real_time() + self.ahead

    def monotonic(self):
        return real_monotonic() + self.ahead

    def jump(self, seconds):
        with self._paused():
            self.ahead += seconds
            for set_ahead in self.databases.values():
                set_ahead(self.ahead)
        with self._paused():
            pass

    def advance(self, seconds):
        """A second at a time, because a server takes a longer gap between heartbeats for downtime."""
        while seconds > 0:
            self.jump(step := min(seconds, 1) if self.loops else seconds)
            seconds -= step

    @contextmanager
    def _paused(self):
        with ExitStack() as stack:
            for loop in self.loops:
                stack.enter_context(loop.paused())
            yield
