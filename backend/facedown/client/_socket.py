"""A blocking WebSocket, made of the asyncio client of `websockets` in a thread.

That library's own threaded client reads and writes one TLS connection from two threads. Over TLS 1.3, about
one opening in 350 then hangs for good on a busy machine.
"""

import asyncio
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread

from websockets.asyncio.client import ClientConnection, connect

_CLOSE_WITHIN = 10


class Socket:
    """The thread answers the server's pings, however long the caller takes between calls."""

    def __init__(self, url: str) -> None:
        self._opened: Future[tuple[asyncio.AbstractEventLoop, ClientConnection]] = Future()
        self._closing = asyncio.Event()
        self._thread = Thread(target=asyncio.run, args=[self._keep_open(url)], daemon=True)
        self._thread.start()
        self._loop, self._connection = self._opened.result()

    async def _keep_open(self, url: str) -> None:
        try:
            connection = await connect(url)
        except Exception as error:
            self._opened.set_exception(error)
            return
        async with connection:
            self._opened.set_result((asyncio.get_running_loop(), connection))
            await self._closing.wait()

    def send(self, text: str) -> None:
        asyncio.run_coroutine_threadsafe(self._connection.send(text), self._loop).result()

    def receive(self, seconds: float) -> str | bytes | None:
        """None if nothing comes in that time."""
        return asyncio.run_coroutine_threadsafe(self._receive(seconds), self._loop).result()

    async def _receive(self, seconds: float) -> str | bytes | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self._connection.recv()
        return None

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(_CLOSE_WITHIN)
