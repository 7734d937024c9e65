"""The one thread that writes. Group commit: all that is queued shares a transaction, and one fsync."""

import asyncio
import os
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from sqlalchemy import Connection, Engine

from facedown.domain.events import Change
from facedown.logs import log
from facedown.store import changes
from facedown.store.drivers import begin_writing, file_of, is_cut, is_sqlite
from facedown.store.errors import FileGone, Unavailable, cause, is_outage

Work = Change | Callable[[Connection], Any]
Job = tuple[Work, asyncio.Future[Any]]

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
    """In WAL mode, SQLite goes on writing to files that have lost their names."""
    with suppress(FileNotFoundError):
        if os.stat(path).st_ino == inode and os.stat(f"{path}-wal"):  # noqa: PTH116 (runs for each commit)
            return
    raise FileGone(f"{path} or its log was deleted or replaced: stop the server, and restore a backup")


class Writer:
    def __init__(self, engine: Engine, server_id: str) -> None:
        self.commits = 0
        self.commit_seconds = 0.0
        self._engine = engine
        self._server_id = server_id
        path = file_of(engine.url)
        self._file = (str(path), path.stat().st_ino) if path else None
        self._connection: Connection | None = None
        self._failing = False
        self._loop = asyncio.get_running_loop()
        self._waiting: list[Job] = []
        self._busy = False
        self._batches: SimpleQueue[list[Job] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """The future is done once the work is on disk."""
        future = self._loop.create_future()
        self._waiting.append((work, future))
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._dispatch)
        return future

    async def close(self) -> None:
        with suppress(Unavailable):
            await self.submit(lambda connection: None)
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

    def _settle(self, batch: list[Job], outcomes: list[Any]) -> None:
        settle([future for _, future in batch], outcomes)
        # After those just woken, so that their messages leave before this thread competes with them.
        self._loop.call_soon(self._dispatch)

    # The rest runs in the writer's thread.

    def _run(self) -> None:
        while batch := self._batches.get():
            outcomes = self._attempt([work for work, _ in batch])
            self._loop.call_soon_threadsafe(self._settle, batch, outcomes)
        self._disconnect()

    def _attempt(self, works: list[Work]) -> list[Any]:
        try:
            return self._commit(works)
        except Exception as error:
            self._roll_back()
            if is_outage(error):
                if not self._failing:
                    log.error("the database can't be written", cause=cause(error))
                self._failing = True
                return [Unavailable() for _ in works]
            if len(works) > 1:  # one of them is at fault, and must not fail the whole batch
                half = len(works) // 2
                return self._attempt(works[:half]) + self._attempt(works[half:])
            return [error]

    def _commit(self, works: list[Work]) -> list[Any]:
        started = time.perf_counter()
        try:
            outcomes = self._write(works)
        except Exception:
            if not (self._connection and is_cut(self._connection)):
                raise
            # The database may be back from a restart. Nothing was committed, so it is safe to try again.
            self._disconnect()
            outcomes = self._write(works)
        assert self._connection
        if self._file:
            _check_still_there(*self._file)
        # By the driver: SQLAlchemy's transactions are a cost that a lone step feels.
        self._connection.connection.commit()
        self.commits += 1
        self.commit_seconds += time.perf_counter() - started
        if self._failing:
            log.info("the database can be written again")
        self._failing = False
        return outcomes

    def _write(self, works: list[Work]) -> list[Any]:
        connection = self._connection = self._connection or self._connect()
        begin_writing(connection)
        changes.save(connection, [work for work in works if isinstance(work, Change)])
        return [None if isinstance(work, Change) else work(connection) for work in works]

    def _roll_back(self) -> None:
        """Keeps a connection that works. Once its last is closed, SQLite can't even read on a full disk."""
        if self._connection and not is_cut(self._connection):
            with suppress(Exception):
                self._connection.connection.rollback()
                return
        self._disconnect()

    def _connect(self) -> Connection:
        connection = self._engine.connect()
        connection.info["server_id"] = self._server_id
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
