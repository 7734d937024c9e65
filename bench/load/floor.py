"""The least that a server could do: a bare uvicorn that answers each frame with one to both seats."""

import sys
from collections import defaultdict

import uvicorn
from starlette.types import Receive, Scope, Send

PORT, FRAME_BYTES = map(int, sys.argv[1:])

_FRAME = '{"type":"state","version":%d,"prompt":{"id":"1","kind":"throw"},"view":"%s"}'
_VIEW = "x" * (FRAME_BYTES - len(_FRAME))

rooms: dict[str, list[Send]] = defaultdict(list)


async def app(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})
        return
    await receive()
    await send({"type": "websocket.accept"})
    seats, told, version = rooms[scope["path"]], [send], 0
    seats.append(send)
    while (await receive())["type"] == "websocket.receive":
        for seat in told:
            await seat({"type": "websocket.send", "text": _FRAME % (version, _VIEW)})
        told, version = seats, version + 1


uvicorn.run(
    app, port=PORT, ws="websockets-sansio", ws_per_message_deflate=False, lifespan="off", log_level="error"
)
