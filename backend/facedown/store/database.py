"""Runs queries in threads, so that the event loop never waits for the disk."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from facedown.domain.events import Change
from facedown.logs import log
from facedown.store.drivers import file_of, reading, truncate_log
from facedown.store.errors import Unavailable, cause, is_outage
from facedown.store.lock_file import hold_for_server
from facedown.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")

_CHECKPOINT_TRIES = 25


class Database:
    """Each method raises Unavailable when the database does not answer."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.file = file_of(engine.url)
        self._lock_file = hold_for_server(self.file) if self.file else None
        self.server_id = secrets.token_hex(8)
        self.writer = Writer(engine, self.server_id)
        self._readers = ThreadPoolExecutor(3, "reader")
        self._readable = True

    def read(self, query: Callable[Concatenate[Connection, P], T], *a: P.args, **k: P.kwargs) -> Awaitable[T]:
        def run() -> T:
            try:
                with reading(self.engine) as connection:
                    answer = query(connection, *a, **k)
            except DBAPIError as error:
                if not is_outage(error):
                    raise
                if self._readable:
                    log.error("the database can't be read", cause=cause(error))
                self._readable = False
                raise Unavailable from error
            self._readable = True
            return answer

        return asyncio.get_running_loop().run_in_executor(self._readers, run)

    def write(self, work: Callable[Concatenate[Connection, P], T], *a: P.args, **k: P.kwargs) -> Awaitable[T]:
        """`work` may be rolled back and run again, so it must touch nothing but the database."""
        return self.writer.submit(lambda connection: work(connection, *a, **k))

    def save(self, change: Change) -> Awaitable[None]:
        """Optimistic locking: raises Conflict unless the stored room is one revision behind."""
        return self.writer.submit(change)

    async def empty_log(self) -> None:
        """Leaves nothing that was deleted in SQLite's log. A long read, such as a backup, can prevent it."""
        if path := self.file:
            for _ in range(_CHECKPOINT_TRIES):
                if await asyncio.to_thread(truncate_log, path):
                    return
                await asyncio.sleep(0.2)
            log.warning("erased text stays in the database's log until that is overwritten")

    async def close(self) -> None:
        await self.writer.close()
        self._readers.shutdown()
        self.engine.dispose()
        if self._lock_file:
            self._lock_file.close()
