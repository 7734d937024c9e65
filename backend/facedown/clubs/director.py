"""Runs tournaments' commands to their end: those that are asked for, and those whose time has come."""

from contextlib import suppress

from sqlalchemy import Connection, bindparam, exists, select, union

from facedown.clubs import tournament_commands
from facedown.clubs.commands import Command, Tick
from facedown.clubs.plans import Planner
from facedown.clubs.tables import pairings, tournaments
from facedown.clubs.tournament_commands import NoShowSeconds
from facedown.clubs.tournament_store import IS_OPEN
from facedown.domain.errors import Refusal
from facedown.rooms.disk_space import DiskSpace
from facedown.rooms.play_time import PlayTime
from facedown.runtime.tasks import Tasks
from facedown.store.database import Database

CHECK_EVERY = 1

_MOST_AT_ONCE = 20

_TOURNAMENTS = select(tournaments.c.id, tournaments.c.club_id)
_DUE = union(
    _TOURNAMENTS.where(
        tournaments.c.due_at <= bindparam("now"),
        ~exists().where(pairings.c.tournament_id == tournaments.c.id, IS_OPEN),
    ),
    # A crash may have cut the seating of a round short.
    _TOURNAMENTS.where(
        tournaments.c.id.in_(select(pairings.c.tournament_id).where(IS_OPEN, pairings.c.room_code.is_(None)))
    ),
).limit(_MOST_AT_ONCE)


class Director:
    def __init__(
        self,
        database: Database,
        planner: Planner,
        play_time: PlayTime,
        disk_space: DiskSpace,
        tasks: Tasks,
        waits: NoShowSeconds,
    ) -> None:
        self._database = database
        self._planner = planner
        self._play_time = play_time
        self._disk_space = disk_space
        self._tasks = tasks
        self._waits = waits
        self._running: set[str] = set()  # the ids of tournaments

    async def request(self, club_id: str, id: str, by: str, command: Command) -> None:
        if await self._planner.run(club_id, tournament_commands.request, id, by, command, self._waits):
            await self._seat_the_rest(club_id, id)

    async def run_due(self) -> None:
        for id, club_id in await self._database.read(_due, self._play_time.now()):
            if id not in self._running:
                self._running.add(id)
                self._tasks.spawn(self._tick(club_id, id))

    async def _tick(self, club_id: str, id: str) -> None:
        try:
            with suppress(Refusal):  # with a full disk, the break goes on
                self._disk_space.check()
                if await self._planner.run(club_id, tournament_commands.carry_out, id, Tick(), self._waits):
                    await self._seat_the_rest(club_id, id)
        finally:
            self._running.discard(id)

    async def _seat_the_rest(self, club_id: str, id: str) -> None:
        self._running.add(id)
        try:
            while await self._planner.run(club_id, tournament_commands.seat_more, id, self._waits):
                await self._database.let_peers_write()
        finally:
            self._running.discard(id)


def _due(connection: Connection, now: float) -> list[tuple[str, str]]:
    return [(row.id, row.club_id) for row in connection.execute(_DUE, {"now": now})]
