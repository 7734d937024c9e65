"""Tells the other servers on a PostgreSQL which rooms changed. A notice holds ids and nothing else."""

import asyncio
import threading
from collections.abc import Callable, Sequence

from sqlalchemy import Connection, Engine, bindparam, func, select

from facedown.logs import log
from facedown.store.drivers import is_sqlite
from facedown.store.errors import cause

CHANNEL = "facedown"

_CODES_PER_NOTICE = 500  # a notice must stay under 8,000 bytes
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("notice")))


def announce(connection: Connection, codes: Sequence[str]) -> None:
    """Others hear of it when the writer's transaction commits."""
    if is_sqlite(connection):
        return
    for start in range(0, len(codes), _CODES_PER_NOTICE):
        words = [connection.info["server_id"], *codes[start : start + _CODES_PER_NOTICE]]
        connection.execute(_NOTIFY, {"notice": " ".join(words)})


class Listener:
    """Listens in a thread of its own, and calls back on the event loop.

    `connected` is called each time that listening begins: whatever was said before then is lost.
    """

    def __init__(
        self,
        engine: Engine,
        server_id: str,
        changed: Callable[[list[str]], None],
        connected: Callable[[], None],
    ) -> None:
        self._engine = engine
        self._server_id = server_id
        self._changed = changed
        self._connected = connected
        self._loop = asyncio.get_running_loop()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._thread.start()

    async def close(self) -> None:
        self._closing.set()
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                self._listen()
            except Exception as error:
                log.debug("not listening to PostgreSQL", cause=cause(error))
                self._closing.wait(0.5)

    def _listen(self) -> None:
        with self._engine.connect() as connection:
            try:
                connection.exec_driver_sql(f"LISTEN {CHANNEL}")
                connection.commit()
                self._loop.call_soon_threadsafe(self._connected)
                driver = connection.connection.driver_connection
                assert driver
                while not self._closing.is_set():
                    for notice in driver.notifies(timeout=0.5):
                        sender, *codes = notice.payload.split(" ")
                        if sender != self._server_id:
                            self._loop.call_soon_threadsafe(self._changed, codes)
            finally:
                connection.invalidate()  # it must not go back to the pool still listening
