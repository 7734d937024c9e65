"""The event loop's door to the database. It never waits on the disk."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from facedown.store.engines import reading
from facedown.store.errors import Unavailable, is_outage
from facedown.store.values import Change
from facedown.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """Each method raises Unavailable when the database does not answer."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.server_id = secrets.token_hex(8)
        self.writer = Writer(engine, self.server_id)
        self._readers = ThreadPoolExecutor(3, "reader")

    def read(self, query: Callable[Concatenate[Connection, P], T], *a: P.args, **k: P.kwargs) -> Awaitable[T]:
        def run() -> T:
            try:
                with reading(self.engine) as connection:
                    return query(connection, *a, **k)
            except DBAPIError as error:
                if is_outage(error):
                    raise Unavailable from error
                raise

        return asyncio.get_running_loop().run_in_executor(self._readers, run)

    def write(self, work: Callable[Concatenate[Connection, P], T], *a: P.args, **k: P.kwargs) -> Awaitable[T]:
        """`work` may be rolled back and run again, so it must touch nothing but the database."""
        return self.writer.submit(lambda connection: work(connection, *a, **k))

    def save(self, change: Change) -> Awaitable[None]:
        """Raises Conflict unless the stored room is still the revision before this one."""
        return self.writer.submit(change)

    async def close(self) -> None:
        await self.writer.close()
        self._readers.shutdown()
        self.engine.dispose()
