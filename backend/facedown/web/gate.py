"""What every request passes first: the sub-path, the limits, the body's checks and the headers."""

import asyncio
import re

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from facedown.logs import log
from facedown.matches.refusal import Refusal
from facedown.web.limits import address_of
from facedown.web.parsing import parse_json
from facedown.web.problems import problem
from facedown.web.site import Site
from facedown.web.sockets import serve_socket

_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; "
        "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "no-referrer",  # a room's address is its invitation
    "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=()",
    "cache-control": "no-store",
}
# Browsers ignore or complain of these over plain HTTP.
_HTTPS_HEADERS = _HEADERS | {
    "cross-origin-opener-policy": "same-origin",
    "strict-transport-security": "max-age=15552000",
}


class _TooLarge(Refusal):
    pass


class Gate:
    def __init__(self, site: Site, routes: ASGIApp) -> None:
        self._site = site
        self._routes = routes
        self._prefix = site.settings.prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass the sub-path on, or take it off.
        if f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        if scope["type"] == "http":
            await self._http(scope, receive, send)
        elif room := re.fullmatch(r"/ws/rooms/([^/]*)", scope["path"]):
            # Not through FastAPI, whose layers would each cost every message a call.
            await serve_socket(self._site, room[1], scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        status = None

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                for name, value in (_HTTPS_HEADERS if scope["scheme"] == "https" else _HEADERS).items():
                    headers.setdefault(name, value)
            await send(message)

        async def receive_checked() -> Message:
            return unread.pop() if unread else await receive()

        try:
            if scope["path"] != "/healthz":
                self._site.limits.requests.spend(address_of(scope))
            unread = [{"type": "http.request", "body": await self._body(scope, receive)}]
            await self._routes(scope, receive_checked, send_with_headers)
        except Exception as error:
            refusal = self._site.refusal_for(error)
            if status is None:
                response = problem(refusal, 413 if isinstance(error, _TooLarge) else None)
                await response(scope, receive, send_with_headers)
        # The route's pattern, since a path may hold a room's code.
        log.debug(
            "request", method=scope["method"], route=getattr(scope.get("route"), "path", None), status=status
        )

    async def _body(self, scope: Scope, receive: Receive) -> bytes:
        settings = self._site.settings
        body: bytes = b""
        try:
            async with asyncio.timeout(settings.hello_seconds):
                while True:
                    message = await receive()
                    body += bytes(message.get("body", b""))
                    if len(body) > settings.max_body_bytes:
                        raise _TooLarge(
                            "invalid", f"A body may have at most {settings.max_body_bytes} bytes."
                        )
                    if not message.get("more_body"):
                        break
            if body:
                parse_json(body.decode("utf-8-sig"), settings.max_nesting)
        except TimeoutError:
            raise Refusal("invalid", "The body took too long to arrive.") from None
        except UnicodeDecodeError:
            raise Refusal("invalid", "The body must be JSON in UTF-8.") from None
        # Only JSON is spoken here, and no cookie is, so the sender's label guards nothing.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        return body
