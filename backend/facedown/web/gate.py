"""Counts connections by address, and decides which to drop when there are too many."""

import asyncio
import sys

from facedown.settings import Settings
from facedown.web.rate_limits import Rate

_FILES_IN_RESERVE = 96  # for the database, backups, workers and alerts
_MOST_ON_WINDOWS = 480  # its select() fails with over 512 sockets
_SPARE_CONNECTIONS = 400  # of an address, beside its sockets
_TURNS_PER_SECOND = 500
_TURNS_AT_ONCE = 20
_REPLACED_PER_SECOND = 50  # of an address's own connections, by its new ones

Transport = asyncio.Transport


def connections_possible() -> int:
    if sys.platform == "win32":
        return _MOST_ON_WINDOWS
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if files == resource.RLIM_INFINITY else max(files - _FILES_IN_RESERVE, files // 2)


class _ByAddress(dict[str, dict[Transport, None]]):
    """Each address's connections, oldest first."""

    def add(self, address: str, transport: Transport) -> None:
        self.setdefault(address, {})[transport] = None

    def discard(self, address: str, transport: Transport) -> None:
        self.get(address, {}).pop(transport, None)
        if not self.get(address):
            self.pop(address, None)

    def largest(self) -> dict[Transport, None]:
        return max(self.values(), key=len, default={})


class Gate:
    """A connection is idle unless a whole request or a socket's hello is being served on it."""

    def __init__(self, settings: Settings) -> None:
        on, possible = settings.rate_limits, connections_possible()
        # An address's requests, long reads and busy sockets take turns, so that it can't fill the event loop.
        self.turns = Rate(_TURNS_AT_ONCE, _TURNS_AT_ONCE / _TURNS_PER_SECOND, "turns", on)
        self._replacing = Rate(_REPLACED_PER_SECOND, 1, "new connections", on)
        self._most = min(settings.max_connections, possible) if on else possible
        self._most_of_one = settings.sockets_per_address + _SPARE_CONNECTIONS if on else possible
        self._addresses: dict[Transport, str] = {}
        self._open, self._idle = _ByAddress(), _ByAddress()

    def admit(self, transport: Transport, address: str) -> bool:
        """Drops another connection to make room. Returns False if it dropped this one instead."""
        theirs = self._open.get(address, {})
        if len(theirs) >= self._most_of_one:
            dropped = next(iter(self._idle.get(address, {})), transport)
        elif len(self._addresses) < self._most:
            dropped = None
        elif self._idle:
            dropped = next(iter(self._idle.largest()))
        else:  # one address may fill the server, but only until others come
            most = self._open.largest()
            dropped = next(reversed(most)) if most is not theirs and len(most) > self._most / 2 else transport
        # To refuse a connection costs less than to serve it and drop another.
        if dropped in theirs and self._replacing.take(address):
            dropped = transport
        self._add(transport, address, idle=True)
        if dropped:
            self.release(dropped)
            dropped.abort()
        return dropped is not transport

    def note(self, transport: Transport, address: str, *, idle: bool) -> None:
        """The address changes when a trusted proxy names its visitor."""
        if transport in self._addresses:
            self.release(transport)
            self._add(transport, address, idle=idle)

    def release(self, transport: Transport) -> None:
        if (address := self._addresses.pop(transport, None)) is not None:
            self._open.discard(address, transport)
            self._idle.discard(address, transport)

    def _add(self, transport: Transport, address: str, *, idle: bool) -> None:
        self._addresses[transport] = address
        self._open.add(address, transport)
        if idle:
            self._idle.add(address, transport)
