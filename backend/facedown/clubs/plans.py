"""The one way to change a club. A command reads and checks in a reader, and plans what to write.

The plan is then stored as one transaction, if the club is still at the revision that was read.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection, Executable, bindparam

from facedown.bus.topics import Topic
from facedown.clubs import queries
from facedown.clubs.queries import Club
from facedown.clubs.tables import clubs
from facedown.clubs.topics import CLUB
from facedown.domain.events import Change
from facedown.domain.models import Occupant, Terms
from facedown.domain.referee import Command
from facedown.rooms.commands import BulkCommand, opening
from facedown.rooms.play_time import PlayTime
from facedown.store.database import Database, Write
from facedown.store.errors import Conflict
from facedown.store.transaction import Transaction

P = ParamSpec("P")
T = TypeVar("T")

_NEXT_REVISION = (
    clubs.update()
    .filter_by(id=bindparam("club"), revision=bindparam("was"))
    .values(revision=clubs.c.revision + 1)
)


class Plan:
    def __init__(self, connection: Connection, club: Club, now: float) -> None:
        self.connection = connection  # for reading, while the command runs
        self.club = club
        self.now = now  # in play time
        self._endings: list[tuple[BulkCommand, bool]] = []
        self._openings: list[Change] = []
        self._writes: list[Callable[[Transaction], object]] = []

    @property
    def is_empty(self) -> bool:
        return not (self._writes or self._openings or self._endings)

    def write(self, work: Write[P, object], *a: P.args, **k: P.kwargs) -> None:
        self._writes.append(lambda transaction: work(transaction, *a, **k))

    def execute(self, statement: Executable) -> None:
        self._writes.append(lambda transaction: transaction.execute(statement))

    def open_room(self, terms: Terms, players: Sequence[Occupant], deadline: float | None = None) -> str:
        """Returns the room's code."""
        self._openings.append(opening(terms, players, self.club.id, self.now, deadline))
        return self._openings[-1].room.code

    def end(self, commands: Mapping[str, Command], *, or_plan_again: bool = False) -> None:
        """Ends matches, by the room's code. `or_plan_again` is for if one has ended by itself meanwhile."""
        if commands:
            self._endings.append((BulkCommand(commands, self.now).prepare(self.connection), or_plan_again))

    def store(self, transaction: Transaction) -> None:
        # Rooms are locked before the club, as they are when a match ends, to avoid deadlocks.
        for ending, or_plan_again in self._endings:
            if not ending.store(transaction) and or_plan_again:
                raise Conflict
        if not transaction.execute(
            _NEXT_REVISION, {"club": self.club.id, "was": self.club.revision}
        ).rowcount:
            raise Conflict
        transaction.save(self._openings)
        for work in self._writes:
            work(transaction)
        transaction.publish(Topic(CLUB, self.club.id))


class Planner:
    def __init__(self, database: Database, play_time: PlayTime) -> None:
        self._database = database
        self._play_time = play_time
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, id: str) -> asyncio.Lock:
        """Of a club or a player. Requests on one server take turns, so only another server can conflict."""
        return self._locks.setdefault(id, asyncio.Lock())

    async def run(
        self, club_id: str, command: Callable[Concatenate[Plan, P], T], *a: P.args, **k: P.kwargs
    ) -> T:
        """Returns the command's answer once its plan is on disk. A refusal never reaches the writer."""

        def make_plan(connection: Connection) -> tuple[Plan, T]:
            [club] = queries.by_ids(connection, [club_id])
            plan = Plan(connection, club, self._play_time.now())
            return plan, command(plan, *a, **k)

        async with self.lock(club_id):
            while True:
                plan, answer = await self._database.read(make_plan)
                with suppress(Conflict):
                    if not plan.is_empty:
                        await self._play_time.store_idle()
                        await self._database.write(plan.store)
                    return answer
