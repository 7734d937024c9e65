"""The sockets of one club that ask for the same thing. What they share is worked out and encoded once."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from facedown.clubs.page_rows import my_rows, shared_rows
from facedown.clubs.page_wire import ClubRowsMessage, Show
from facedown.clubs.views import ClubView
from facedown.clubs.wire import ClubMessage
from facedown.domain.encoding import encode
from facedown.web.connection import Connection

Tables = Mapping[str, Any]  # of rows by key

_SENDS_AT_ONCE = 10  # and then moves get their turn
_CHECKS_AT_ONCE = 100


class Audience:
    def __init__(self, show: Show | None) -> None:
        """With no `show`, its sockets get the whole club, and each field that changes in full."""
        self.show = show
        self.connections: dict[Connection, Tables] = {}  # each with its own rows, as they were last sent
        self._shown: Tables = {}
        self._whole: bytes | None = None
        self._view: ClubView | None = None
        self._online: set[str] = set()

    async def add(
        self, connection: Connection, view: ClubView, online: Callable[[], set[str]]
    ) -> list[bytes]:
        """Returns its first messages."""
        if self._view is None:
            await self.update(view, online())
        self._whole = self._whole or await asyncio.to_thread(self._message, {}, self._shown)
        assert self._whole and self._view
        mine = self.connections[connection] = self._mine(self._view, connection)
        connection.closed.add_done_callback(lambda _: self.connections.pop(connection))
        if self.show is None:
            return [self._whole]
        return [encode({**_difference({}, mine), "now": time.time()}), self._whole]

    async def update(self, view: ClubView, online: set[str]) -> int:
        """Returns how many bytes it sent."""
        if view is self._view and online == self._online:
            return 0
        shown, message = await asyncio.to_thread(self._render, view, online)
        is_new, self._view, self._online = view is not self._view, view, online
        if message:
            self._shown, self._whole = shown, None
        sent = 0
        for number, (connection, before) in enumerate(list(self.connections.items()), 1):
            for each in self._messages_for(connection, before, message, is_new):
                connection.send(each)
                sent += len(each)
            if number % (_SENDS_AT_ONCE if message else _CHECKS_AT_ONCE) == 0:
                await asyncio.sleep(0.001)
        return sent

    def _messages_for(
        self, connection: Connection, before: Tables, shared: bytes | None, is_new: bool
    ) -> Iterator[bytes]:
        if shared:
            yield shared
        assert self._view
        if (
            is_new
            and connection in self.connections
            and (mine := self._mine(self._view, connection)) != before
        ):
            self.connections[connection] = mine
            yield encode(_difference(before, mine))

    def _mine(self, view: ClubView, connection: Connection) -> Tables:
        return {} if self.show is None else {"mine": my_rows(view, self.show, connection.player_id)}

    def _render(self, view: ClubView, online: set[str]) -> tuple[Tables, bytes | None]:
        shown: Tables = (
            {"club": view.info(online)} if self.show is None else shared_rows(view, online, self.show)
        )
        return shown, None if shown == self._shown else self._message(self._shown, shown)

    def _message(self, before: Tables, after: Tables) -> bytes:
        rows = _difference(before, after)
        return encode(
            ClubMessage(type="club", changed=rows["changed"]["club"]) if self.show is None else rows
        )


def _difference(before: Tables, after: Tables) -> ClubRowsMessage:
    message: ClubRowsMessage = {"type": "club_rows", "changed": {}, "removed": {}}
    for name, rows in after.items():
        old = before.get(name, {})
        changed = {key: row for key, row in rows.items() if key not in old or old[key] != row}
        if changed or name not in before:
            message["changed"][name] = changed
        if removed := [key for key in old if key not in rows]:
            message["removed"][name] = removed
    return message
