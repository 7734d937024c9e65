"""Bounds what one connection can cost. It stands between the transport and uvicorn's protocols.

It parses nothing: it compares the bytes that come in with the requests and messages that reach the app.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Any, cast

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from facedown.settings import Settings
from facedown.web.gate import Gate
from facedown.web.pings import PingingProtocol
from facedown.web.rate_limits import Rate, address_of

_METER = "facedown.meter"  # its key in the state that uvicorn copies to each request

_READ_BYTES = 1024  # as empty frames, these take about half a millisecond
_BUSY_READ_BYTES = 256  # and so do these, as the smallest chunks of a body
_FREE_BYTES = 2048  # reads take turns once this many have made no request or message
_TURN_SECONDS = 0.0002  # of parsing: an address gets a tenth of the event loop for it
_FRAME_HEADER = 14
_FORGIVEN_PER_SECOND = 256  # bytes, for pings and pongs
_SLACK_BYTES = 8192  # past the largest message
_CALM_MESSAGES, _CALM_SECONDS = 20, 10  # a socket that sends more takes turns
_LONGEST_WAIT = 5  # seconds, for a request's turn
_UNREAD_CHECK_EVERY = 30


class Meters:
    """uvicorn's `http` and `ws`, and the wrapper that its app needs for them."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.gate = Gate(settings)
        self.calm = Rate(_CALM_MESSAGES, _CALM_SECONDS, "messages", settings.rate_limits)
        self.buffer = memoryview(bytearray(_READ_BYTES))  # shared, since each read is handed on at once

    def http(self, app_state: dict[str, Any], **arguments: Any) -> "Meter":
        # httptools would take a head of any length.
        return Meter(self, lambda meter: H11Protocol(app_state={**app_state, _METER: meter}, **arguments))

    def ws(self, app_state: dict[str, Any], **arguments: Any) -> "Meter":
        meter: Meter = app_state[_METER]
        meter.inner, meter.is_socket = PingingProtocol(app_state=app_state, **arguments), True
        return meter

    def around(self, app: ASGIApp) -> ASGIApp:
        async def metered(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] == "lifespan":
                await app(scope, receive, send)
            else:
                await scope["state"][_METER].serve(app, scope, receive, send)

        return metered


class Meter(asyncio.BufferedProtocol):
    def __init__(self, meters: Meters, make_inner: Callable[["Meter"], asyncio.Protocol]) -> None:
        self.inner = asyncio.Protocol()
        self._make_inner = make_inner
        self.is_socket = False
        self._meters = meters
        self._gate = meters.gate
        self._loop = asyncio.get_running_loop()
        self._serving = 0  # requests; a pipelined one can begin before the last has returned
        self._busy = False
        self._unexplained = 0.0  # bytes that have made no request or message
        self._read_at = time.monotonic()
        self._head_timer: asyncio.TimerHandle | None = None
        self._unread_timer: asyncio.TimerHandle | None = None
        self._was_unread = False
        self._rested = False  # its last read had to wait for a turn

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """uvicorn calls it again for the upgrade to a socket."""
        if self.is_socket:
            self.inner.connection_made(transport)
            return
        self._transport = cast(asyncio.Transport, transport)
        self._address = address_of({"client": transport.get_extra_info("peername")})
        if self._gate.admit(self._transport, self._address):
            self.inner = self._make_inner(self)
            self.inner.connection_made(transport)
            self._unread_timer = self._loop.call_later(_UNREAD_CHECK_EVERY, self._check_unread)
            self._expect_head()
            self._take_turns(1)

    def connection_lost(self, error: Exception | None) -> None:
        self._gate.release(self._transport)
        self._expect_no_head()
        if self._unread_timer:
            self._unread_timer.cancel()
        inner, self.inner = self.inner, asyncio.Protocol()  # or the two would wait for the garbage collector
        inner.connection_lost(error)

    def get_buffer(self, sizehint: int) -> memoryview:
        """Short reads keep a busy address's turns short."""
        return self._meters.buffer[: _BUSY_READ_BYTES if self._rested else None]

    def buffer_updated(self, nbytes: int) -> None:
        now, transport = time.monotonic(), self._transport
        forgiven, self._read_at = (now - self._read_at) * _FORGIVEN_PER_SECOND, now
        self._unexplained = max(self._unexplained - forgiven, 0) + nbytes
        if self.is_socket and self._unexplained > self._meters.settings.max_frame_bytes + _SLACK_BYTES:
            transport.abort()
            return
        if not self._serving:
            self._expect_head()
        self.inner.data_received(bytes(self._meters.buffer[:nbytes]))
        if self._unexplained > _FREE_BYTES or (self._rested and not self.is_socket and self._serving):
            self._take_turns(1 + int((time.monotonic() - now) / _TURN_SECONDS))

    def data_received(self, data: bytes) -> None:
        """uvicorn hands the socket its handshake by this."""
        self.inner.data_received(data)

    def eof_received(self) -> bool | None:
        return self.inner.eof_received()

    def pause_writing(self) -> None:
        self.inner.pause_writing()

    def resume_writing(self) -> None:
        self._was_unread = False
        self.inner.resume_writing()

    async def serve(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        """For one request, or for the whole life of a socket."""

        async def receive_metered() -> Message:
            event = await receive()
            if event["type"] == "websocket.receive":
                size = len(event.get("bytes") or event.get("text", "").encode())
                self._unexplained = max(self._unexplained - size - _FRAME_HEADER, 0)
                self._set_busy(True)
                if self._meters.calm.take(id(self)) and (wait := turns.reserve(self._address)):
                    await asyncio.sleep(wait)
            elif event["type"] == "http.request" and not event.get("more_body"):
                self._unexplained = 0
                self._set_busy(True)
            return event

        turns, self._address, self._unexplained = self._gate.turns, address_of(scope), 0
        self._gate.note(self._transport, self._address, idle=not self._busy)
        self._expect_no_head()
        if turns.wait(self._address) > _LONGEST_WAIT:
            self._transport.abort()
            await asyncio.sleep(0)  # so that uvicorn hears of it, and misses no answer
            return
        self._serving += 1
        try:
            if wait := turns.reserve(self._address):
                await asyncio.sleep(wait)
            await app(scope, receive_metered, send)
        finally:
            self._serving -= 1
            if not self._serving:
                self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        if busy != self._busy:
            self._busy = busy
            self._gate.note(self._transport, self._address, idle=not busy)

    def _take_turns(self, count: int) -> None:
        """Reads nothing more until the first of them."""
        wait = self._gate.turns.reserve(self._address, count)
        self._rested = wait > 0
        if wait and self._transport.is_reading():
            self._transport.pause_reading()
            self._loop.call_later(wait, self._resume)

    def _resume(self) -> None:
        if not self._transport.is_closing():
            self._transport.resume_reading()

    def _expect_head(self) -> None:
        seconds = self._meters.settings.hello_seconds
        self._head_timer = self._head_timer or self._loop.call_later(seconds, self._transport.abort)

    def _expect_no_head(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
        self._head_timer = None

    def _check_unread(self) -> None:
        """Closing a transport waits until all that was written has been read, so only this ends it."""
        is_unread = self._transport.get_write_buffer_size() > 0
        if is_unread and self._was_unread:
            self._transport.abort()
        self._was_unread = is_unread
        self._unread_timer = self._loop.call_later(_UNREAD_CHECK_EVERY, self._check_unread)
