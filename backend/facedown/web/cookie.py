"""The cookie that the page signs in by, and the Origin check that must go with it."""

from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import Response
from starlette.requests import HTTPConnection

from facedown.domain.errors import Refusal

MOST_TOKENS = 50  # a cookie holds 4 KiB

_LIFETIME = 400 * 24 * 60 * 60  # the most that browsers allow


class SessionCookie:
    """Dot-separated tokens: the present player's, which may be empty, and then those of former players."""

    def __init__(self, name: str, prefix: str, public_url: str) -> None:
        self._name = name
        self._path = f"{prefix}/"
        self._public_host = urlsplit(public_url).netloc

    def is_in(self, request: HTTPConnection) -> bool:
        return self._name in request.cookies

    def read(self, request: HTTPConnection) -> list[str]:
        """The tokens. The first is empty if nobody is signed in. Refuses a request from another site."""
        value = request.cookies.get(self._name, "")
        if value:
            self.check_origin(request)
        return value.split(".")[:MOST_TOKENS]

    def write(self, request: HTTPConnection, response: Response, tokens: list[str]) -> None:
        response.set_cookie(
            self._name,
            ".".join(tokens[:MOST_TOKENS]),
            max_age=_LIFETIME if any(tokens) else 0,
            path=self._path,
            secure=request.scope["scheme"] == "https",
            httponly=True,
            samesite="lax",
        )

    def check_origin(self, request: HTTPConnection) -> None:
        """SameSite is not enough: another port or subdomain is the same site. Programs send no Origin."""
        headers = request.headers
        origin = headers.get("origin")
        if origin is None or headers.get("sec-fetch-site") == "same-origin":
            return
        # A page on another origin can set none of these.
        ours = (headers.get("host"), headers.get("x-forwarded-host"), self._public_host)
        with suppress(ValueError):
            if _plain(urlsplit(origin).netloc) in [_plain(host) for host in ours if host]:
                return
        raise Refusal(
            "forbidden",
            "That came from a page of another site. If it didn't, the host must have their proxy pass the "
            "Host header on, or give --public-url.",
            "wrong_origin",
        )


def _plain(host: str) -> str:
    return host.lower().removesuffix(":443").removesuffix(":80")
