"""Keeps the sockets of clubs up to date. It polls revisions, the same on one server as on several."""

import asyncio
import time
from collections.abc import Mapping

from sqlalchemy import Connection as DatabaseConnection

from facedown.clubs.views import ClubView, read_club
from facedown.domain.encoding import encode
from facedown.protocol.clubs import ClubInfo, ClubMessage, ClubsMessage, MyClub
from facedown.rooms.cluster import Cluster
from facedown.rooms.connection import CloseCode, Connection
from facedown.rooms.subscribers import Subscribers, Topic
from facedown.store import clubs
from facedown.store.database import Database

POLL_EVERY = 0.25

_SENDS_AT_ONCE = 10  # and then moves get their turn
_BYTES_PER_SECOND = 4_000_000  # to all of a club's pages. Past that, its changes are sent less often.


class ClubFeeds:
    def __init__(self, database: Database, subscribers: Subscribers, cluster: Cluster) -> None:
        self._database = database
        self._subscribers = subscribers
        self._cluster = cluster
        self._views: dict[str, ClubView] = {}
        self._shown: dict[str, ClubInfo] = {}  # what each club's pages were last sent
        self._quiet_until: dict[str, float] = {}
        self._codes: dict[Connection, str] = {}  # by which each page was opened
        self._inboxes: dict[Connection, dict[str, MyClub]] = {}  # what each was last sent, by club
        self._published: set[str] = set()
        self._online_elsewhere: set[str] = set()
        self._lock = asyncio.Lock()

    async def read(self, typed_code: str) -> ClubInfo:
        club = await self._database.read(clubs.find, typed_code)
        [view] = await self._database.read(_read_views, [club.id], self._views.copy())
        return view.shown(self._online())

    async def my_clubs(self, player_id: str) -> list[MyClub]:
        ids = await self._database.read(clubs.ids_of, player_id)
        views = await self._database.read(_read_views, ids, self._views.copy())
        return [view.for_member(player_id) for view in views]

    def is_looking(self, player_id: str) -> bool:
        return any(each.looking for each in self._subscribers.of(Topic("member", player_id)))

    async def follow_club(self, connection: Connection, typed_code: str) -> bytes:
        """Returns the first message."""
        club = await self._database.read(clubs.find, typed_code)
        async with self._lock:
            if club.id not in self._shown:
                await self._refresh([club.id])
                self._shown[club.id] = self._views[club.id].shown(self._online())
            self._subscribers.add(Topic("club", club.id), connection)
            self._codes[connection] = club.code
            connection.closed.add_done_callback(lambda _: self._codes.pop(connection))
            return encode(ClubMessage(type="club", changed=dict(self._shown[club.id])))

    async def follow_my_clubs(self, connection: Connection, player_id: str) -> bytes:
        """Returns the first message. It follows the clubs that the player is in now."""
        ids = await self._database.read(clubs.ids_of, player_id)
        async with self._lock:
            await self._refresh([id for id in ids if id not in self._views])
            # The view may be from before they joined. The next poll puts that right.
            inbox = self._inboxes[connection] = {id: self._views[id].for_member(player_id) for id in ids}
            self._subscribers.add(Topic("member", player_id), connection)
            connection.closed.add_done_callback(lambda _: self._inboxes.pop(connection))
            return encode(ClubsMessage(type="clubs", clubs=list(inbox.values())))

    async def poll(self) -> None:
        async with self._lock:
            with_pages = self._subscribers.keys("club")
            followed = {*with_pages, *(id for inbox in self._inboxes.values() for id in inbox)}
            self._views = {id: view for id, view in self._views.items() if id in followed}
            self._shown = {id: self._shown[id] for id in with_pages}
            self._quiet_until = {id: self._quiet_until.get(id, 0) for id in with_pages}
            changed = await self._refresh(list(followed))
            if changed:
                self._send_inboxes(changed)
            await self._share_online()
            online = self._online()
            for id in with_pages:
                await self._send_club(self._views[id], online)

    async def _refresh(self, ids: list[str]) -> set[str]:
        """Returns those that have changed."""
        views = await self._database.read(_read_views, ids, self._views.copy()) if ids else []
        changed = {view.club.id: view for view in views if view is not self._views.get(view.club.id)}
        self._views |= changed
        return set(changed)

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
        id, connections = view.club.id, list(self._subscribers.of(Topic("club", view.club.id)))
        for connection in connections:
            if self._codes.get(connection) != view.club.code and connection.player_id not in view.names:
                connection.close(CloseCode.ROOM_GONE, "This club's link has been replaced.")
        if time.monotonic() < self._quiet_until[id]:
            return
        before, shown = dict(self._shown[id]), view.shown(online)
        if changed := {field: value for field, value in shown.items() if value != before[field]}:
            self._shown[id], message = shown, encode(ClubMessage(type="club", changed=changed))
            self._quiet_until[id] = time.monotonic() + len(message) * len(connections) / _BYTES_PER_SECOND
            for number, connection in enumerate(connections, 1):
                connection.send(message)
                if number % _SENDS_AT_ONCE == 0:
                    await asyncio.sleep(0.001)

    def _online_here(self) -> set[str]:
        return {each.player_id for each in (*self._inboxes, *self._codes) if each.player_id}

    def _online(self) -> set[str]:
        return self._online_here() | self._online_elsewhere

    async def _share_online(self) -> None:
        database, shared = self._database, bool(self._cluster.peers)
        if (here := self._online_here() if shared else set()) != self._published:
            await database.write(clubs.publish_online, database.server_id, here)
            self._published = here
        asks = shared and self._views
        self._online_elsewhere = (
            await database.read(clubs.online_elsewhere, database.server_id) if asks else set()
        )


def _read_views(
    connection: DatabaseConnection, ids: list[str], known: Mapping[str, ClubView]
) -> list[ClubView]:
    """In the order of `ids`. One that is known, and still true, is not read again."""
    views = {}
    for club in clubs.by_ids(connection, ids):
        view = known.get(club.id)
        has_expired = view and view.challenges and view.challenges[0]["expires_at"] < time.time()
        views[club.id] = (
            view if view and view.club == club and not has_expired else read_club(connection, club)
        )
    return [views[id] for id in ids]
