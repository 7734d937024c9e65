"""Delivers the topics of each commit to whatever shows them, in this process and in others."""

import asyncio
import secrets
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from sqlalchemy import Connection, Engine

from facedown.bus.topics import EVERYTHING, Topic, notice_of, read_notice
from facedown.bus.transports import Notify, Polling, Transport
from facedown.logs import log

_TOPICS_PER_NOTICE = 200  # PostgreSQL takes 8,000 bytes
_RECONNECT_SECONDS = 0.5


class Bus:
    def __init__(self, engine: Engine) -> None:
        self.server_id = secrets.token_hex(8)
        self.peers: frozenset[str] = frozenset()  # the other live servers, by their heartbeats
        self._engine = engine
        self._on_postgresql = engine.dialect.name == "postgresql"
        self._transport: Transport = Notify() if self._on_postgresql else Polling()
        self._listeners: dict[str, list[Callable[[str], None]]] = defaultdict(list)
        self._closing = threading.Event()
        self._receiver: threading.Thread | None = None

    @property
    def shared(self) -> bool:
        """Whether another server may be using the database. A command, which never receives, assumes so."""
        return self._on_postgresql or bool(self.peers) or self._receiver is None

    def listen(self, kind: str, changed: Callable[[str], None], missed: Callable[[], None] | None) -> None:
        """`changed` is given a topic's key. `missed` must read everything again, unless another's does."""
        self._listeners[kind].append(changed)
        if missed:
            self._listeners[EVERYTHING.kind].append(lambda _: missed())

    def deliver(self, topics: Iterable[Topic]) -> None:
        """To this process's listeners, on the event loop."""
        for kind, key in topics:
            for listener in self._listeners[kind]:
                try:
                    listener(key)
                except Exception:
                    log.exception("a listener failed", kind=kind)

    def send(self, connection: Connection, topics: Collection[Topic]) -> None:
        """To other processes, once the connection's transaction commits."""
        if self.shared:
            ordered = list(topics)
            for start in range(0, len(ordered), _TOPICS_PER_NOTICE):
                some = ordered[start : start + _TOPICS_PER_NOTICE]
                self._transport.send(connection, notice_of(self.server_id, some))

    def start_receiving(self) -> None:
        loop = asyncio.get_running_loop()
        self._receiver = threading.Thread(target=self._receive, args=[loop], name="bus", daemon=True)
        self._receiver.start()

    async def close(self) -> None:
        self._closing.set()
        if self._receiver:
            await asyncio.to_thread(self._receiver.join)

    def _receive(self, loop: asyncio.AbstractEventLoop) -> None:
        while not self._closing.is_set():
            try:
                with self._engine.connect() as connection:
                    try:
                        for sender, topics in map(
                            read_notice, self._transport.receive(connection, self._closing)
                        ):
                            if sender != self.server_id:
                                loop.call_soon_threadsafe(self.deliver, topics)
                    finally:
                        connection.invalidate()  # it must not go back to the pool still listening
            except Exception as error:
                log.debug("the bus is not receiving", cause=type(error).__name__)
                self._closing.wait(_RECONNECT_SECONDS)
