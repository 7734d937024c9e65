"""How notices reach other processes. Each is sent in a transaction, and arrives only if that commits."""

import time
from collections.abc import Iterator
from threading import Event
from typing import Protocol

from sqlalchemy import Connection, bindparam, column, func, select, table

from facedown.bus.topics import EVERYTHING, notice_of

_WAIT_SECONDS = 0.5
_MISSED = notice_of("", [EVERYTHING])


class Transport(Protocol):
    def send(self, connection: Connection, notice: str) -> None: ...

    def receive(self, connection: Connection, closing: Event) -> Iterator[str]:
        """Blocks between notices. The first says that everything may have changed until now."""


class Notify:
    """PostgreSQL's LISTEN and NOTIFY."""

    _SEND = select(func.pg_notify("facedown", bindparam("notice")))

    def send(self, connection: Connection, notice: str) -> None:
        connection.execute(self._SEND, {"notice": notice})

    def receive(self, connection: Connection, closing: Event) -> Iterator[str]:
        connection.exec_driver_sql("LISTEN facedown")
        connection.commit()
        yield _MISSED
        driver = connection.connection.driver_connection
        assert driver
        while not closing.is_set():
            for notification in driver.notifies(timeout=_WAIT_SECONDS):
                yield notification.payload


class Polling:
    """SQLite can't notify, so notices are rows that every server polls for."""

    _NOTICES = table("notices", column("id"), column("text"), column("at"))
    _AFTER = select(_NOTICES.c.id, _NOTICES.c.text).where(_NOTICES.c.id > bindparam("last")).order_by("id")

    def send(self, connection: Connection, notice: str) -> None:
        connection.execute(self._NOTICES.insert(), {"text": notice, "at": time.time()})

    def receive(self, connection: Connection, closing: Event) -> Iterator[str]:
        last = connection.scalar(select(func.max(self._NOTICES.c.id))) or 0
        yield _MISSED
        while not closing.wait(_WAIT_SECONDS):
            for id, notice in connection.execute(self._AFTER, {"last": last}).all():
                # A gap means that old rows were deleted before this server read them.
                yield notice if id == last + 1 else _MISSED
                last = id
