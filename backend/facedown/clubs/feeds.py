"""Keeps the sockets of clubs up to date. The bus says which clubs to read again."""

import asyncio
import json
import time
from collections.abc import Iterable

from facedown.bus.topics import DOWNTIME, PLAYER
from facedown.clubs import queries
from facedown.clubs.audiences import Audience
from facedown.clubs.online import OnlineMembers
from facedown.clubs.page_wire import Show
from facedown.clubs.topics import CLUB
from facedown.clubs.views import ClubView, read_clubs
from facedown.clubs.wire import ClubsMessage, MyClub
from facedown.domain.encoding import encode
from facedown.store.database import Database
from facedown.web.connection import CloseCode, Connection
from facedown.web.subscribers import Subscribers

SEND_EVERY = 0.25  # a debounce: changes within this time go out as one message

# A large club is sent less often, so that it takes at most a share of the time, and so many bytes a second.
_REST_PER_SECOND_OF_WORK = 3
_LONGEST_REST = 3
_BYTES_PER_SECOND = 4_000_000
_INBOXES_AT_ONCE = 50  # and then moves get their turn


class ClubFeeds:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._online = OnlineMembers(database)
        self._members = Subscribers()  # by player: the sockets that follow all their clubs
        self._views: dict[str, ClubView] = {}  # of the clubs that are followed
        self._reading: set[str] = set()
        self._outdated: set[str] = set()
        self._resting_until: dict[str, float] = {}
        self._audiences: dict[str, dict[str, Audience]] = {}  # by club, and what they ask for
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

    async def follow_club(self, connection: Connection, typed_code: str, show: Show | None) -> list[bytes]:
        """Returns the first messages."""
        club, key = await self._database.read(queries.find, typed_code), json.dumps(show, sort_keys=True)
        async with self._lock:
            audiences = self._audiences.setdefault(club.id, {})
            is_new = key not in audiences
            audience = audiences.setdefault(key, Audience(show))
            view, wanted = self._views.get(club.id), show and show.get("tournament")
            if view is None or (is_new and wanted and wanted not in view.tournaments):
                await self._read({club.id})
                self._outdated.add(club.id)  # for its other sockets
            self._codes[connection] = club.code
            connection.closed.add_done_callback(lambda _: self._codes.pop(connection))
            return await audience.add(connection, self._views[club.id], self.online)

    async def follow_my_clubs(self, connection: Connection, player_id: str) -> bytes:
        """Returns the first message. It follows the clubs that the player is in now."""
        ids = await self._database.read(queries.ids_of, player_id)
        async with self._lock:
            if missing := {id for id in ids if id not in self._views}:
                await self._read(missing)
            # A view may be from before the player joined. The next message corrects that.
            inbox = self._inboxes[connection] = {id: self._views[id].for_member(player_id) for id in ids}
            self._members.add(player_id, connection)
            connection.closed.add_done_callback(lambda _: self._inboxes.pop(connection))
            return _inbox_message(inbox.values())

    async def send_changes(self) -> None:
        async with self._lock:
            self._forget_unfollowed()
            await self._online.exchange(self._online_here())
            online = self.online()
            for id in list(self._views):
                if time.monotonic() >= self._resting_until.get(id, 0):
                    await self._send_club(id, online)

    async def _send_club(self, id: str, online: set[str]) -> None:
        began, sent = time.process_time(), 0
        if id in self._outdated or self._views[id].has_expired_challenge:
            await self._read({id})
            await self._send_inboxes(self._views[id])
            self._close_outsiders(self._views[id])
        for audience in self._audiences.get(id, {}).values():
            sent += await audience.update(self._views[id], online)
        rest = min((time.process_time() - began) * _REST_PER_SECOND_OF_WORK, _LONGEST_REST)
        self._resting_until[id] = time.monotonic() + max(rest, sent / _BYTES_PER_SECOND)

    async def _send_inboxes(self, view: ClubView) -> None:
        id = view.club.id
        following = [(connection, inbox) for connection, inbox in self._inboxes.items() if id in inbox]
        for number, (connection, inbox) in enumerate(following, 1):
            assert connection.player_id
            before = inbox[id]
            if connection.player_id in view.members:
                inbox[id] = view.for_member(connection.player_id)
            else:
                del inbox[id]
            if inbox.get(id) != before:
                connection.send(_inbox_message(inbox.values()))
            if number % _INBOXES_AT_ONCE == 0:
                await asyncio.sleep(0.001)

    def _close_outsiders(self, view: ClubView) -> None:
        for audience in self._audiences.get(view.club.id, {}).values():
            for connection in audience.connections:
                if self._codes.get(connection) != view.club.code and connection.player_id not in view.members:
                    connection.close(CloseCode.ROOM_GONE, "This club's link has been replaced.")

    def _forget_unfollowed(self) -> None:
        self._audiences = {
            id: left
            for id, audiences in self._audiences.items()
            if (left := {key: each for key, each in audiences.items() if each.connections})
        }
        followed = {*self._audiences, *(id for inbox in self._inboxes.values() for id in inbox)}
        self._views = {id: view for id, view in self._views.items() if id in followed}
        self._resting_until = {id: until for id, until in self._resting_until.items() if id in followed}
        self._outdated &= followed

    def _all_changed(self) -> None:
        self._outdated.update(self._views, self._reading)

    def _player_changed(self, player_id: str) -> None:
        self._outdated.update(
            (id for id, view in self._views.items() if player_id in view.names), self._reading
        )

    async def _read(self, ids: set[str]) -> None:
        self._outdated -= ids
        self._reading = ids
        wanted = {
            id: [
                each.show.get("tournament", "") for each in self._audiences.get(id, {}).values() if each.show
            ]
            for id in ids
        }
        try:
            self._views |= await self._database.read(read_clubs, wanted)
        except BaseException:
            self._outdated |= ids
            raise
        finally:
            self._reading = set()

    def _online_here(self) -> set[str]:
        return {each.player_id for each in (*self._inboxes, *self._codes) if each.player_id}


def _inbox_message(clubs: Iterable[MyClub]) -> bytes:
    return encode(ClubsMessage(type="clubs", clubs=list(clubs), now=time.time()))
