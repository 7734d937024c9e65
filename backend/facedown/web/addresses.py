"""The address that links are made with, so that a link works for whoever is sent it."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import Request


class Addresses:
    def __init__(self, public_url: str, prefix: str) -> None:
        self.tunnel: str | None = None  # an origin, as is `network`
        self.network: str | None = None
        self._public_url = public_url
        self._prefix = prefix

    def home_url(self, origin: str) -> str:
        """For a request that came to that origin."""
        if self.tunnel:
            origin = self.tunnel
        elif self._public_url:
            return self._public_url
        elif self.network and is_local(origin):
            origin = self.network
        return f"{origin}{self._prefix}/"

    def home_url_for(self, request: Request) -> str:
        return self.home_url(f"{request.scope['scheme']}://{request.headers.get('host', 'localhost')}")


def is_local(url: str) -> bool:
    """Whether the address is a loopback one, and so useless in a link for someone else."""
    try:
        host = urlsplit(url).hostname or ""
        if host == "localhost" or host.endswith(".localhost"):
            return True
        address = ip_address(host)
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified
