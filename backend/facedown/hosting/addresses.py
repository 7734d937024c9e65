"""The address that links are made with, so that a link works for whoever is sent it."""

import io
import sys
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import segno

# Of containers, virtual machines and VPNs: a phone on the same Wi-Fi can't reach these.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "wg", "podman", "cni")
_VIRTUAL_ON_WINDOWS = ("virtual", "vmware", "tap-", "wintun")


class Listening(NamedTuple):
    """What `facedown serve` knows, and another ASGI server does not tell."""

    local: str  # the origin at which this machine reaches it
    network: str | None  # and others on its network
    cloudflared: str | None  # the program to run for a tunnel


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


def is_local(url: str) -> bool:
    """Whether it leads every machine to itself."""
    try:
        host = urlsplit(url).hostname or ""
        if host == "localhost" or host.endswith(".localhost"):
            return True
        address = ip_address(host)
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_host(adapters: list[ifaddr.Adapter]) -> str | None:
    """This machine's address on the local network. Home routers' ranges come first."""
    found = [
        each.ip
        for adapter in adapters
        if not adapter.nice_name.startswith(_VIRTUAL)
        and not any(word in adapter.nice_name.lower() for word in _VIRTUAL_ON_WINDOWS)
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return min(found, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")), default=None)


def print_address(heading: str, url: str, *notes: str) -> None:
    code = io.StringIO()
    # Blocks take half the lines, but only Unicode has them.
    segno.make_qr(url).terminal(code, border=2, compact=sys.stdout.encoding.lower().startswith("utf"))
    print(f"{heading} {url}", code.getvalue(), *notes, sep="\n", flush=True)
