"""Runs queries in threads, so that the event loop never waits for the disk."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from facedown.bus.bus import Bus
from facedown.domain.events import Change
from facedown.logs import log
from facedown.store.drivers import file_of, reading
from facedown.store.errors import Unavailable, cause, is_outage
from facedown.store.transaction import Handlers, Transaction
from facedown.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]
Write = Callable[Concatenate[Transaction, P], T]

_CHECKPOINT_TRIES = 25
_PAUSE_FOR_PEERS = 0.02


class Database:
    """Each method raises Unavailable when the database does not answer."""

    def __init__(self, engine: Engine, handlers: Sequence[Handlers] = ()) -> None:
        self.engine = engine
        self.file = file_of(engine.url)
        self.bus = Bus(engine)
        self.writer = Writer(engine, self.bus, handlers)
        self._readers = ThreadPoolExecutor(3, "reader")
        self._history_reader = ThreadPoolExecutor(1, "history")
        self._readable = True

    def read(self, query: Query[P, T], *a: P.args, **k: P.kwargs) -> Awaitable[T]:
        return self._read_in(self._readers, lambda connection: query(connection, *a, **k))

    def read_history(self, query: Query[P, T], *a: P.args, **k: P.kwargs) -> Awaitable[T]:
        """For a query whose cost grows with history. It has its own thread, so no table waits behind it."""
        return self._read_in(self._history_reader, lambda connection: query(connection, *a, **k))

    def write(self, work: Write[P, T], *a: P.args, **k: P.kwargs) -> Awaitable[T]:
        """Every table waits for `work`, so checks that can refuse, and long reads, come before it.

        It may be rolled back and run again, so it must touch nothing but its transaction.
        """
        return self.writer.submit(lambda transaction: work(transaction, *a, **k))

    async def write_in_pieces(self, piece: Write[P, bool], *a: P.args, **k: P.kwargs) -> None:
        """Commits `piece` again and again, for as long as it says that more is left."""
        while await self.write(piece, *a, **k):
            await self.let_peers_write()

    async def let_peers_write(self) -> None:
        """Between pieces. SQLite's lock has no queue, so another process gets it only in a pause."""
        if self.file and self.bus.shared:
            await asyncio.sleep(_PAUSE_FOR_PEERS)

    def save(self, change: Change) -> Awaitable[None]:
        """For a change that the caller applies to the room in memory. Raises Conflict or Duplicate."""
        return self.writer.submit(change)

    def _read_in(self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]) -> Awaitable[T]:
        def run() -> T:
            try:
                with reading(self.engine) as connection:
                    answer = query(connection)
            except DBAPIError as error:
                if not is_outage(error):
                    raise
                if self._readable:
                    log.error("the database can't be read", cause=cause(error))
                self._readable = False
                raise Unavailable(cause(error)) from error
            self._readable = True
            return answer

        return asyncio.get_running_loop().run_in_executor(threads, run)

    async def empty_log(self) -> None:
        """Leaves nothing that was deleted in SQLite's log. A long read, such as a backup, can prevent it."""
        if self.file:
            for _ in range(_CHECKPOINT_TRIES):
                if await self.writer.truncate_log():
                    return
                await asyncio.sleep(0.2)
            log.warning("erased text stays in the database's log until that is overwritten")

    async def close(self) -> None:
        await self.writer.close()
        await self.bus.close()
        self._readers.shutdown()
        self._history_reader.shutdown()
        self.engine.dispose()
