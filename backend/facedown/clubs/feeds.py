"""Keeps the sockets of clubs up to date. The bus says which clubs to read again."""

import asyncio
import time
from collections.abc import Iterable

from facedown.bus.topics import DOWNTIME, PLAYER
from facedown.clubs import queries
from facedown.clubs.online import OnlineMembers
from facedown.clubs.topics import CLUB
from facedown.clubs.views import ClubView, read_clubs
from facedown.clubs.wire import ClubInfo, ClubMessage, ClubsMessage, MyClub
from facedown.domain.encoding import encode
from facedown.store.database import Database
from facedown.web.connection import CloseCode, Connection
from facedown.web.subscribers import Subscribers

SEND_EVERY = 0.25  # a debounce: changes within this time go out as one message

_SENDS_AT_ONCE = 10  # and then moves get their turn
_BYTES_PER_SECOND = 4_000_000  # to all of a club's pages. Past that, its changes are sent less often.


class ClubFeeds:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._online = OnlineMembers(database)
        self._pages = Subscribers()  # by club
        self._members = Subscribers()  # by player: the sockets that follow all their clubs
        self._views: dict[str, ClubView] = {}  # of the clubs that are followed
        self._reading: set[str] = set()
        self._outdated: set[str] = set()
        self._shown: dict[str, ClubInfo] = {}  # what each club's pages were last sent
        self._shown_from: dict[str, tuple[ClubView, set[str]]] = {}  # and the view and players online then
        self._quiet_until: dict[str, float] = {}
        self._codes: dict[Connection, str] = {}  # by which each page was opened
        self._inboxes: dict[Connection, dict[str, MyClub]] = {}  # what each was last sent, by club
        self._lock = asyncio.Lock()
        database.bus.listen(CLUB, self._outdated.add, self._all_changed)
        database.bus.listen(DOWNTIME.kind, lambda _: self._all_changed(), None)
        database.bus.listen(PLAYER, self._player_changed, None)

    def online(self) -> set[str]:
        return self._online_here() | self._online.elsewhere

    def is_looking(self, player_id: str) -> bool:
        return any(each.looking for each in self._members.of(player_id))

    async def follow_club(self, connection: Connection, typed_code: str) -> bytes:
        """Returns the first message."""
        club = await self._database.read(queries.find, typed_code)
        async with self._lock:
            if club.id not in self._shown:
                await self._read_missing([club.id])
                self._shown[club.id] = self._views[club.id].shown(self.online())
            self._pages.add(club.id, connection)
            self._codes[connection] = club.code
            connection.closed.add_done_callback(lambda _: self._codes.pop(connection))
            return encode(ClubMessage(type="club", changed=dict(self._shown[club.id])))

    async def follow_my_clubs(self, connection: Connection, player_id: str) -> bytes:
        """Returns the first message. It follows the clubs that the player is in now."""
        ids = await self._database.read(queries.ids_of, player_id)
        async with self._lock:
            await self._read_missing(ids)
            # A view may be from before the player joined. The next message corrects that.
            inbox = self._inboxes[connection] = {id: self._views[id].for_member(player_id) for id in ids}
            self._members.add(player_id, connection)
            connection.closed.add_done_callback(lambda _: self._inboxes.pop(connection))
            return encode(ClubsMessage(type="clubs", clubs=list(inbox.values())))

    async def send_changes(self) -> None:
        async with self._lock:
            with_pages = list(self._pages)
            self._forget_unfollowed(with_pages)
            if changed := self._outdated | {
                id for id, view in self._views.items() if view.has_expired_challenge
            }:
                await self._read(changed)
                self._send_inboxes(changed)
            await self._online.exchange(self._online_here())
            online = self.online()
            for id in with_pages:
                await self._send_club(self._views[id], online)

    def _forget_unfollowed(self, with_pages: list[str]) -> None:
        followed = {*with_pages, *(id for inbox in self._inboxes.values() for id in inbox)}
        self._views = {id: view for id, view in self._views.items() if id in followed}
        self._outdated &= followed
        self._shown = {id: self._shown[id] for id in with_pages}
        self._shown_from = {id: source for id, source in self._shown_from.items() if id in self._shown}
        self._quiet_until = {id: self._quiet_until.get(id, 0) for id in with_pages}

    def _all_changed(self) -> None:
        self._outdated.update(self._views, self._reading)

    def _player_changed(self, player_id: str) -> None:
        naming = (
            id
            for id, view in self._views.items()
            if player_id in view.names or player_id in view.info["former"]
        )
        self._outdated.update(naming, self._reading)

    async def _read_missing(self, ids: Iterable[str]) -> None:
        if missing := {id for id in ids if id not in self._views}:
            await self._read(missing)

    async def _read(self, ids: set[str]) -> None:
        self._outdated -= ids
        self._reading = ids
        try:
            self._views |= await self._database.read(read_clubs, ids)
        except BaseException:
            self._outdated |= ids
            raise
        finally:
            self._reading = set()

    def _send_inboxes(self, changed: set[str]) -> None:
        for connection, before in self._inboxes.items():
            assert connection.player_id
            inbox = before.copy()
            for id in changed & before.keys():
                inbox[id] = self._views[id].for_member(connection.player_id)
                if connection.player_id not in self._views[id].names:
                    del inbox[id]
            if inbox != before:
                self._inboxes[connection] = inbox
                connection.send(encode(ClubsMessage(type="clubs", clubs=list(inbox.values()))))

    async def _send_club(self, view: ClubView, online: set[str]) -> None:
        id, connections = view.club.id, list(self._pages.of(view.club.id))
        for connection in connections:
            if self._codes.get(connection) != view.club.code and connection.player_id not in view.names:
                connection.close(CloseCode.ROOM_GONE, "This club's link has been replaced.")
        last = self._shown_from.get(id)
        if time.monotonic() < self._quiet_until[id] or (last and last[0] is view and last[1] == online):
            return
        shown, message = await asyncio.to_thread(_difference, self._shown[id], view, online)
        self._shown[id], self._shown_from[id] = shown, (view, online)
        if message:
            self._quiet_until[id] = time.monotonic() + len(message) * len(connections) / _BYTES_PER_SECOND
            for number, connection in enumerate(connections, 1):
                connection.send(message)
                if number % _SENDS_AT_ONCE == 0:
                    await asyncio.sleep(0.001)

    def _online_here(self) -> set[str]:
        return {each.player_id for each in (*self._inboxes, *self._codes) if each.player_id}


def _difference(before: ClubInfo, view: ClubView, online: set[str]) -> tuple[ClubInfo, bytes | None]:
    """The club as it is shown now, and a message with the fields that have changed."""
    shown, old = view.shown(online), dict(before)
    changed = {field: value for field, value in shown.items() if value != old[field]}
    return shown, encode(ClubMessage(type="club", changed=changed)) if changed else None
