"""uvicorn's socket, with a way to send that never waits.

ASGI's `send` waits for a slow reader, so each socket would need a queue and a task of its own.
Here the transport's buffer is that queue.
"""

import struct
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request
from websockets.protocol import State

from facedown.web.inbox import Inbox

EXTENSION = "facedown.outlet"

_TEXT = 0x81  # the first byte of a text message that is one frame
_SLICE = 4096
_MOST_UNANSWERED = 2000  # messages that arrived and wait their turn


def _text_header(size: int) -> bytes:
    """With no mask and no extension, this is all the framing that a server's message needs."""
    if size < 126:
        return struct.pack("!BB", _TEXT, size)
    return struct.pack("!BBH", _TEXT, 126, size) if size < 2**16 else struct.pack("!BBQ", _TEXT, 127, size)


def _is_one_short_frame(data: bytes) -> bool:
    """Final and masked: two bytes of header, four of mask, and as many more as the header says."""
    size = len(data) - 6
    return 0 <= size < 126 and data[0] >= 0x80 and data[1] == 0x80 | size


class SocketOutlet(WebSocketsSansIOProtocol):
    most_unread = 65536

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.queue = cast("Any", Inbox(self.loop))
        # True while each read has been one short frame, and so the parser is between messages.
        self._simple = self.config.ws_max_size >= 126

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            cast(dict[str, Any], self.scope["extensions"])[EXTENSION] = self

    def forget_handshake(self) -> None:
        """Once it is accepted. Its headers would be a quarter of a socket's memory."""
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["headers"] = []

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated:
            self._simple &= _is_one_short_frame(data)
        if self._simple and data[0] == _TEXT and self.conn.state is State.OPEN:
            # Nearly every move comes so, and the parser would be a twentieth of its cost.
            self.curr_msg_data_type, self.frames = "text", [apply_mask(data[6:], data[2:6])]
            self.send_receive_event_to_app()
        else:
            self._parse(data)

    def _parse(self, data: bytes) -> None:
        # In slices: one read can hold tens of thousands of tiny frames, and would stall every room.
        for start in range(0, len(data), _SLICE):
            if self.transport.is_closing():
                return
            super().data_received(data[start : start + _SLICE])
            if self.queue.qsize() > _MOST_UNANSWERED:
                self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message, which costs system calls. Stop only when one waits.
        keeps_up = self.queue.empty() and not self.read_paused
        self.read_paused |= keeps_up
        super().send_receive_event_to_app()
        if keeps_up:
            self.read_paused = False

    def handle_ping(self) -> None:
        self._write(b"".join(self.conn.data_to_send()))

    def push(self, message: bytes) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self._write(_text_header(len(message)) + message)

    def hang_up(self, code: int, reason: str) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code, "reason": reason})

    def _write(self, data: bytes) -> None:
        if self.transport.get_write_buffer_size() > self.most_unread:
            self.transport.abort()
        else:
            self.transport.write(data)
