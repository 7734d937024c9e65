"""Lets the app ping a socket at will. ASGI has no message for that, so this adds one to uvicorn.

Every WebSocket client answers a ping by itself, so even a silent program shows that its link is alive.
"""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import OPEN

from facedown.web.connection import PING_EXTENSION

_PAYLOAD = b"there?"  # a keepalive ping's has four bytes


class PingingProtocol(WebSocketsSansIOProtocol):
    _pings_unanswered = 0  # other pongs are ignored, or a client could fill the queue with them

    async def run_asgi(self) -> None:
        self.scope["extensions"][PING_EXTENSION] = {}
        await super().run_asgi()

    async def send(self, message: Any) -> None:
        if PING_EXTENSION not in message:
            await super().send(message)
        elif self.conn.state is OPEN and not self.transport.is_closing():
            self._pings_unanswered += 1
            self.conn.send_ping(_PAYLOAD)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def handle_pong(self, event: Frame) -> None:
        super().handle_pong(event)
        # Through the queue, so that it can't overtake a message that was sent before it.
        if event.data == _PAYLOAD and self._pings_unanswered:
            self._pings_unanswered -= 1
            pong: Any = {"type": "websocket.receive", PING_EXTENSION: True}
            self.queue.put_nowait(pong)
