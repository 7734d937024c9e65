"""One socket as the server sees it: who it is, and the messages that wait to be sent on it."""

import asyncio
from enum import IntEnum
from itertools import count

from facedown.engine.types import Viewer

# The ASGI extension of web/pings.py, and what stands for its ping among a socket's messages.
PING_EXTENSION = "facedown.ping"
PING = b""

_ids = count()


class CloseCode(IntEnum):
    NORMAL = 1000
    GOING_AWAY = 1001
    REFUSED = 1008
    TRY_LATER = 1013
    SIGNED_OUT = 4401
    ROOM_GONE = 4404
    REPLACED = 4409


class Connection:
    """`send` and `close` never wait, so a slow reader holds nobody up."""

    __slots__ = (
        "_max_unread",
        "_queue",
        "_unread",
        "_waiter",
        "address",
        "closed",
        "id",
        "looking",
        "lost",
        "player_id",
        "seat",
        "token_hash",
    )

    def __init__(self, max_unread_bytes: int, address: str = "") -> None:
        self.address = address
        self.id = next(_ids)
        self.player_id: str | None = None
        self.token_hash = ""
        self.seat: Viewer = None
        self.looking = True
        self.lost = True  # false once the client has closed it cleanly
        self.closed: asyncio.Future[tuple[CloseCode, str]] = asyncio.get_running_loop().create_future()
        self._max_unread = max_unread_bytes
        # An asyncio.Queue would take 3 KiB for each socket.
        self._queue: list[bytes] = []
        self._unread = 0
        self._waiter: asyncio.Future[None] | None = None

    def send(self, message: bytes) -> None:
        if self.closed.done():
            return
        if self._unread > self._max_unread:
            self._queue.clear()
            self.close(CloseCode.TRY_LATER, "This socket read too slowly.")
            return
        self._queue.append(message)
        self._unread += len(message)
        self._wake()

    def close(self, code: CloseCode, reason: str = "") -> None:
        """What is queued is still sent."""
        if not self.closed.done():
            self.closed.set_result((code, reason))
            self._wake()

    async def take(self) -> list[bytes]:
        """Waits for messages, and takes them all. It returns none once the connection is closed."""
        if not (self._queue or self.closed.done()):
            self._waiter = self.closed.get_loop().create_future()
            await self._waiter
        messages, self._queue, self._unread = self._queue, [], 0
        return messages

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
