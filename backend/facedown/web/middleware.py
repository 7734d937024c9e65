"""What a request passes before its route: the sub-path, security headers, limits, and the body's checks."""

import asyncio

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from facedown.domain.errors import Refusal
from facedown.logs import log
from facedown.protocol.parsing import parse_json
from facedown.settings import Settings
from facedown.web.errors import ErrorReporter, error_response
from facedown.web.features import services_of
from facedown.web.rate_limits import RateLimits, address_of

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


class SubPathMiddleware:
    """A proxy may pass the sub-path on, or take it off."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        await self._app(scope, receive, send)


class HttpMiddleware:
    """Limits and checks a request, adds the security headers, and answers any exception as an error."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._http if scope["type"] == "http" else self._app)(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        services, status = services_of(scope), None
        if scope["method"] == "HEAD":
            scope = {**scope, "method": "GET"}  # the server goes by its own scope, and sends no body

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
            limits = services[RateLimits]
            rate = limits.health_checks if scope["path"] == "/healthz" else limits.requests
            rate.spend(address_of(scope))
            unread = [{"type": "http.request", "body": await _read_body(scope, receive, services[Settings])}]
            await self._app(scope, receive_checked, send_with_headers)
        except Exception as error:
            refusal = services[ErrorReporter].refusal_for(error)
            if status is None:
                response = error_response(refusal, 413 if isinstance(error, _TooLarge) else None)
                await response(scope, receive, send_with_headers)
        # The route's pattern, since a path may hold a room's code.
        log.debug(
            "request", method=scope["method"], route=getattr(scope.get("route"), "path", None), status=status
        )


async def _read_body(scope: Scope, receive: Receive, settings: Settings) -> bytes:
    body: bytes = b""
    try:
        async with asyncio.timeout(settings.hello_seconds):
            while True:
                message = await receive()
                body += bytes(message.get("body", b""))
                if len(body) > settings.max_body_bytes:
                    raise _TooLarge("invalid", f"A body may have at most {settings.max_body_bytes} bytes.")
                if not message.get("more_body"):
                    break
        if body:
            parse_json(body.decode("utf-8-sig"), settings.max_nesting)
    except TimeoutError:
        raise Refusal("invalid", "The body took too long to arrive.") from None
    except UnicodeDecodeError:
        raise Refusal("invalid", "The body must be JSON in UTF-8.") from None
    # Every body is JSON, whatever its content type says. The Origin check, not the type, prevents CSRF.
    MutableHeaders(scope=scope)["content-type"] = "application/json"
    return body
