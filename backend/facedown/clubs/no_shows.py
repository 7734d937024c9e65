"""Forfeits the pairings that a player never came to, so that nobody who is absent holds up a round."""

import json
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, select

from facedown.clubs.handlers import lock_club
from facedown.clubs.tables import pairings, tournaments
from facedown.clubs.tournament_commands import NoShowSeconds
from facedown.domain.referee import Referee
from facedown.rooms.commands import BulkCommand
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.store.database import Database
from facedown.store.schema import matches, rooms
from facedown.store.transaction import Transaction

CHECK_EVERY = 1

# Open pairings whose match a player has not seen. `ended` means that the match is aborted, or its room gone.
_UNBEGUN = (
    select(pairings, tournaments.c.club_id, tournaments.c.terms, rooms.c.seen_0, rooms.c.seen_1)
    .add_columns((rooms.c.code.is_(None) | (matches.c.reason == "aborted")).label("ended"))
    .join_from(pairings, tournaments)
    .outerjoin(rooms, (rooms.c.code == pairings.c.room_code) & rooms.c.removed_at.is_(None))
    .outerjoin(matches, matches.c.id == rooms.c.match_id)
    .where(pairings.c.deadline > 0, rooms.c.code.is_(None) | ~(rooms.c.seen_0 & rooms.c.seen_1))
)


class NoShows:
    def __init__(
        self, database: Database, rooms: RoomRegistry, play_time: PlayTime, waits: NoShowSeconds
    ) -> None:
        self._database = database
        self._rooms = rooms
        self._play_time = play_time
        self._waits = waits
        # Nobody could come while the server was down.
        self._not_before = time.time() + waits["live"]

    async def run(self) -> None:
        now = time.time()
        for row in await self._database.read(_unbegun):
            if now > max(row.deadline, self._not_before):
                await self._database.write(_forfeit, row.club_id, row.room_code, self._play_time.now())
            elif row.ended:
                await self._begin_again_if_they_came(row)

    async def _begin_again_if_they_came(self, row: Any) -> None:
        """One player aborted the match rather than wait. The other, if in time, is still owed it."""
        live = self._rooms.in_memory(row.room_code)
        if live and any(map(bool.__gt__, live.presence.local.online, (row.seen_0, row.seen_1))):
            deal = BulkCommand(
                Referee.begin_again, [row.room_code], self._play_time.now(), live.presence.players_looking
            )
            deadline = time.time() + self._waits[json.loads(row.terms)["pace"]]
            await self._database.write(_begin_again, row.club_id, row.room_code, deal, deadline)


def _unbegun(connection: Connection, room: str | None = None) -> Sequence[Any]:
    return connection.execute(_UNBEGUN.where(pairings.c.room_code == room) if room else _UNBEGUN).all()


def _forfeit(transaction: Transaction, club_id: str, room: str, now: float) -> None:
    lock_club(transaction, club_id)
    if not any(row.deadline < time.time() for row in _unbegun(transaction.connection, room)):
        return  # the other player came at the last moment, or another server came first
    BulkCommand(Referee.abort, [room], now).store(transaction)
    for row in _unbegun(transaction.connection, room):
        if row.ended:
            forfeit = {"winner": 0 if row.seen_0 else 1 if row.seen_1 else None, "reason": "forfeit"}
            transaction.execute(pairings.update().filter_by(room_code=room).values(deadline=None, **forfeit))


def _begin_again(
    transaction: Transaction, club_id: str, room: str, deal: BulkCommand, deadline: float
) -> None:
    lock_club(transaction, club_id)
    if _unbegun(transaction.connection, room):
        transaction.execute(pairings.update().filter_by(room_code=room).values(deadline=deadline))
        deal.store(transaction)
