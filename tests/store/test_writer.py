import asyncio

import pytest
from sqlalchemy import func

from facedown.domain.models import Occupant, Room
from facedown.domain.referee import Referee
from facedown.store import players, rooms
from facedown.store.database import Database
from facedown.store.errors import Conflict
from facedown.store.room_deltas import RoomQuery, read_deltas
from facedown.store.startup import open_database
from tests.support.referee import played
from tests.support.server import query


@pytest.fixture
def run(database):
    """Runs a scenario with a database and three rooms that are stored in it."""

    async def around(scenario):
        store = Database(open_database(database))
        try:
            player, _ = await store.write(players.create, "Ada")
            seats = (Occupant(player.id, player.name), Occupant.of(None, None, "easy"))
            terms = ("strategery", {"hand_size": 10}, None, "live", seats)
            opened = [Referee(Room(code, *terms), None, 0, [player.id]).open() for code in "ABC"]
            await asyncio.gather(*map(store.save, opened))
            await scenario(store, [Referee(change.room, played(change).position, 1) for change in opened])
        finally:
            await store.close()

    return lambda scenario: asyncio.run(around(scenario))


def test_what_is_queued_shares_one_commit_and_loads_as_it_was_saved(run):
    async def scenario(store, referees):
        changes, before = [referee.resign(0) for referee in referees], store.writer.commits
        await asyncio.gather(*map(store.save, changes))
        assert store.writer.commits == before + 1
        for change in changes:
            [delta] = await store.read(read_deltas, [RoomQuery(change.room.code, None)], None)
            assert (delta.room, delta.steps) == (change.room, [played(change).step])

    run(scenario)


def test_a_change_to_an_old_revision_is_refused_whole_and_sinks_no_other(run):
    async def scenario(store, referees):
        await store.save(referees[1].draw(0))
        saves = [store.save(referee.resign(0)) for referee in referees]
        outcomes = await asyncio.gather(*saves, store.write(lambda _: 1 / 0), return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [
            type(None),
            Conflict,
            type(None),
            ZeroDivisionError,
        ]
        stored = [len(await store.read(rooms.steps_of, referee.room.match.id)) for referee in referees]
        assert stored == [2, 1, 2]

    run(scenario)


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)
def test_a_connection_that_was_cut_while_idle_refuses_no_change(run, database):
    async def scenario(store, referees):
        writer = await store.write(lambda connection: connection.scalar(func.pg_backend_pid().select()))
        assert query(database, "SELECT pg_terminate_backend(:pid, 60000)", pid=writer) == [(True,)]
        await store.save(referees[0].resign(0))
        assert len(await store.read(rooms.steps_of, referees[0].room.match.id)) == 2

    run(scenario)
