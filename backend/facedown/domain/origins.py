"""The origin of an address that a player or the host gave."""

import re

# Stricter than any URL parser, so that no parser can find a different host in what passes.
_ADDRESS = re.compile(
    r"(https?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::(\d{1,5}))?(/[!-~]*)?", re.ASCII | re.IGNORECASE
)
_DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(address: str) -> str | None:
    """In its shortest form, or None for anything but a plain HTTP or HTTPS address."""
    if not (parts := _ADDRESS.fullmatch(address)):
        return None
    scheme, host = parts[1].lower(), parts[2].lower()
    port = int(parts[3] or _DEFAULT_PORTS[scheme])
    if port > 65535:
        return None
    return f"{scheme}://{host}" if port == _DEFAULT_PORTS[scheme] else f"{scheme}://{host}:{port}"
