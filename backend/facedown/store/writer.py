"""The one thread that writes. Group commit: all that is queued shares a transaction, and one fsync."""

import asyncio
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, cast

from sqlalchemy import Connection, Engine

from facedown.bus.bus import Bus
from facedown.logs import log
from facedown.store.batch import Batch, Work
from facedown.store.drivers import file_of, is_cut, is_sqlite, truncate_log
from facedown.store.errors import FileGone, Unavailable, cause, is_deadlock, is_outage
from facedown.store.transaction import Handlers

Job = tuple[Work, asyncio.Future[Any]]

_MOST_ATTEMPTS = 3
_FULL_BATCH = 200
# PostgreSQL ends a transaction that a frozen server has left open for this long, and frees its locks.
_IDLE_TRANSACTION_SECONDS = 5


def settle(futures: Sequence[asyncio.Future[Any]], outcomes: Sequence[Any]) -> None:
    for future, outcome in zip(futures, outcomes, strict=True):
        if future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)


def _check_still_there(path: str, inode: int) -> None:
    """In WAL mode, SQLite does not notice that its files were deleted, and goes on writing to them."""
    with suppress(FileNotFoundError):
        if os.stat(path).st_ino == inode and os.stat(f"{path}-wal"):  # noqa: PTH116 (runs for each commit)
            return
    raise FileGone(f"{path} or its log was deleted or replaced: stop the server, and restore a backup")


class Writer:
    def __init__(self, engine: Engine, bus: Bus, handlers: Sequence[Handlers]) -> None:
        self.commits = 0
        self.commit_seconds = 0.0
        self._engine = engine
        self._bus = bus
        self._handlers = handlers
        path = file_of(engine.url)
        self._file = (str(path), path.stat().st_ino) if path else None
        self._connection: Connection | None = None
        self._failing = False
        self._loop = asyncio.get_running_loop()
        self._waiting: list[Job] = []
        self._busy = False
        self._batches: SimpleQueue[list[Job] | Callable[[], None] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """The future is done once the work is on disk, and its topics are delivered in this process."""
        future = self._loop.create_future()
        self._waiting.append((work, future))
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._dispatch)
        return future

    def truncate_log(self) -> asyncio.Future[bool]:
        """Between commits: before 3.51.3, SQLite can lose one that races another connection's checkpoint."""
        future = self._loop.create_future()
        self._batches.put(partial(self._truncate_log, future))
        return future

    async def close(self) -> None:
        if self._busy:  # waits for what is queued
            with suppress(Unavailable):
                await self.submit(lambda transaction: None)
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)

    def _dispatch(self, seen: int = 0, idle_turns: int = 0) -> None:
        """Lets the batch grow while the event loop is busy, since the writer would compete for the GIL."""
        count = len(self._waiting)
        idle_turns = idle_turns + 1 if count == seen else 0
        if 1 < count < _FULL_BATCH and idle_turns < 2:
            self._loop.call_soon(self._dispatch, count, idle_turns)
            return
        batch, self._waiting = self._waiting, []
        self._busy = bool(batch)
        if batch:
            self._batches.put(batch)

    def _settle(self, jobs: list[Job], batch: Batch) -> None:
        # Even after a failure, since a commit that seems to fail may have happened.
        self._bus.deliver(batch.topics)
        settle([future for _, future in jobs], batch.outcomes)
        # Queued behind the tasks just woken, so their messages leave before the writer takes the GIL again.
        self._loop.call_soon(self._dispatch)

    # The rest runs in the writer's thread.

    def _run(self) -> None:
        while jobs := self._batches.get():
            if callable(jobs):
                jobs()
                continue
            batch = Batch([work for work, _ in jobs], self._handlers)
            try:
                self._commit(batch)
            except Exception as error:
                self._roll_back()
                batch.outcomes = [self._failure(error) for _ in jobs]
            self._loop.call_soon_threadsafe(self._settle, jobs, batch)
        self._disconnect()

    def _truncate_log(self, future: asyncio.Future[bool]) -> None:
        outcome: bool | Exception
        try:
            self._connection = self._connection or self._connect()
            outcome = truncate_log(cast(sqlite3.Connection, self._connection.connection.driver_connection))
        except Exception as error:
            outcome = self._failure(error)
        self._loop.call_soon_threadsafe(settle, [future], [outcome])

    def _failure(self, error: Exception) -> Exception:
        if not (is_outage(error) or is_deadlock(error)):
            return error
        if not self._failing:
            log.error("the database can't be written", cause=cause(error))
        self._failing = True
        return Unavailable(cause(error))

    def _commit(self, batch: Batch) -> None:
        started = time.perf_counter()
        connection = self._write(batch)
        if self._file:
            _check_still_there(*self._file)
        # By the driver, which is measurably quicker for a lone move than SQLAlchemy's commit.
        connection.connection.commit()
        self.commits += 1
        self.commit_seconds += time.perf_counter() - started
        if self._failing:
            log.info("the database can be written again")
        self._failing = False

    def _write(self, batch: Batch, attempt: int = 1) -> Connection:
        """Nothing is committed yet, so it is safe to retry after a deadlock or a restart of PostgreSQL."""
        connection = self._connection = self._connection or self._connect()
        try:
            batch.write(connection)
            self._bus.send(connection, batch.topics | batch.topics_for_peers)
        except Exception as error:
            if attempt == _MOST_ATTEMPTS or not (is_cut(connection) or is_deadlock(error)):
                raise
            self._roll_back()
            return self._write(batch, attempt + 1)
        return connection

    def _roll_back(self) -> None:
        """Keeps a working connection: with none open, SQLite can't even read on a full disk."""
        if self._connection and not is_cut(self._connection):
            with suppress(Exception):
                self._connection.connection.rollback()
                return
        self._disconnect()

    def _connect(self) -> Connection:
        connection = self._engine.connect()
        if is_sqlite(connection):
            connection.exec_driver_sql("PRAGMA cache_size=-8000")  # KiB: the pages of thousands of live rooms
        else:
            connection.exec_driver_sql(
                f"SET idle_in_transaction_session_timeout = '{_IDLE_TRANSACTION_SECONDS}s'"
            )
            connection.commit()
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.invalidate()
            self._connection.close()
        self._connection = None
