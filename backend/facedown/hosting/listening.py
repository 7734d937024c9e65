"""Where this machine listens, and how the host is shown an address."""

import io
import sys
from typing import NamedTuple

import ifaddr
import segno

# Adapters of containers, virtual machines and VPNs, which a phone on the same Wi-Fi can't reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "wg", "podman", "cni")
_VIRTUAL_ON_WINDOWS = ("virtual", "vmware", "tap-", "wintun")


class Listening(NamedTuple):
    """Known under `facedown serve`, but not under another ASGI server."""

    local: str  # the origin at which this machine reaches it
    network: str | None  # and others on its network
    cloudflared: str | None  # the program to run for a tunnel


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
