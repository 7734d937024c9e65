import asyncio
import os
import signal
import time
from functools import partial

import psutil
import pytest

from facedown.runtime import workers as module
from facedown.runtime.workers import JobFailed, Workers
from tests.support.server import eventually


def with_workers(scene, count=1, job_seconds=30):
    async def main():
        workers = Workers(count, job_seconds)
        try:
            await scene(lambda *job: workers.run(lambda: partial(*job)))
        finally:
            await workers.close()

    asyncio.run(main())


def test_a_job_that_raises_fails_with_its_traceback_and_its_worker_goes_on():
    async def scene(run):
        first = await run(os.getpid)
        with pytest.raises(JobFailed, match="ZeroDivisionError"):
            await run(divmod, 1, 0)
        assert await run(os.getpid) == first

    with_workers(scene)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP])
def test_a_worker_that_died_or_stopped_is_replaced_and_the_job_is_done(how):
    async def scene(run):
        first = await run(os.getpid)
        os.kill(first, how)
        assert await run(os.getpid) != first
        eventually(lambda: not psutil.pid_exists(first))

    with_workers(scene, job_seconds=0.5)


def test_a_job_that_never_ends_fails(monkeypatch):
    async def scene(run):
        with monkeypatch.context() as patch:
            patch.setattr(module, "_START_SECONDS", 0)
            with pytest.raises(JobFailed, match="ran out of time"):
                await run(time.sleep, 600)
        assert await run(divmod, 7, 2) == (3, 1)

    with_workers(scene, job_seconds=0.3)


def test_a_cancelled_job_does_not_leave_its_answer_for_the_next():
    async def scene(run):
        await run(os.getpid)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(run(time.sleep, 1), 0.05)
        assert await run(divmod, 7, 2) == (3, 1)

    with_workers(scene)
