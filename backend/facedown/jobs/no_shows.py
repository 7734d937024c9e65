"""Forfeits the pairings that a player never came to, so that nobody who is absent holds up a round."""

import json
import time
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from facedown.clubs.tournaments import NoShowSeconds
from facedown.domain.errors import Refusal
from facedown.domain.referee import Referee
from facedown.domain.tournaments import PairingResult
from facedown.rooms.registry import RoomRegistry
from facedown.store import clubs, tournaments
from facedown.store.database import Database

CHECK_EVERY = 1


class NoShows:
    def __init__(self, database: Database, rooms: RoomRegistry, waits: NoShowSeconds) -> None:
        self._database = database
        self._rooms = rooms
        self._waits = waits
        # Nobody could come while the server was down.
        self._not_before = time.time() + waits["live"]

    async def run(self) -> None:
        now = time.time()
        for _, row in await self._database.read(tournaments.unbegun):
            if now > max(row.deadline, self._not_before):
                with suppress(Refusal):  # it was aborted already, or removed
                    await (await self._rooms.get(row.room_code)).change(Referee.abort)
                await self._database.write(_forfeit, row.club_id, row.room_code)
            elif row.ended:
                await self._begin_again_if_they_came(row)

    async def _begin_again_if_they_came(self, row: Any) -> None:
        """One player aborted the match rather than wait. The other, if in time, is still owed it."""
        live = self._rooms.in_memory(row.room_code)
        if live and any(map(bool.__gt__, live.presence.local.online, (row.seen_0, row.seen_1))):
            deadline = time.time() + self._waits[json.loads(row.terms)["pace"]]
            await self._database.write(_extend, row.club_id, row.room_code, deadline)
            await live.change(Referee.begin_again)


def _forfeit(connection: Connection, club_id: str, room: str) -> None:
    clubs.lock(connection, club_id)
    for pairing, row in tournaments.unbegun(connection, room):
        if row.ended:  # or the other player came at the last moment
            result: PairingResult = {
                "winner": 0 if row.seen_0 else 1 if row.seen_1 else None,
                "reason": "forfeit",
            }
            tournaments.save_pairing(connection, row.tournament_id, pairing._replace(result=result))


def _extend(connection: Connection, club_id: str, room: str, deadline: float) -> None:
    clubs.lock(connection, club_id)
    for pairing, row in tournaments.unbegun(connection, room):
        tournaments.save_pairing(connection, row.tournament_id, pairing._replace(deadline=deadline))
