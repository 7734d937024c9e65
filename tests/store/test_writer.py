import asyncio
import threading

import pytest
from sqlalchemy import func, text

from facedown.bus.topics import PLAYER, ROOM, ROOM_LIST
from facedown.domain.attendance import Attendance
from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant, Player, Room
from facedown.domain.referee import Referee
from facedown.players import identity
from facedown.rooms.commands import BulkCommand
from facedown.rooms.deltas import RoomQuery, read_deltas
from facedown.store import rooms
from facedown.store.database import Database
from facedown.store.errors import Conflict
from facedown.store.startup import open_database
from tests.support.referee import played
from tests.support.server import query


@pytest.fixture
def run(database):
    """Runs a scenario with a database and three rooms that are stored in it."""

    async def around(scenario):
        store = Database(open_database(database))
        try:
            player, _ = await store.write(identity.create, Player("ada", "Ada", False))
            seats = (Occupant(player.id, player.name), Occupant.of(None, None, "easy"))
            terms = ("strategery", {"hand_size": 10}, None, "live", seats)
            rooms = [Room(code, *terms) for code in "ABC"]
            opened = [Referee(room, None, 0, Attendance(room)).open() for room in rooms]
            await asyncio.gather(*map(store.save, opened))
            await scenario(
                store,
                [Referee(each.room, played(each).position, 1, Attendance(each.room)) for each in opened],
            )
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


def test_a_work_that_fails_is_undone_alone_publishes_nothing_and_runs_no_other_twice(run, database):
    async def scenario(store, referees):
        player, heard, runs = referees[0].room.seats[0].player_id, [], []
        store.bus.listen(PLAYER, heard.append, None)
        store.bus.listen(ROOM, heard.append, None)

        def refuse(transaction):
            identity.rename(transaction, player, "Bo")
            transaction.save([referees[0].resign(0)])
            raise Refusal("illegal", "No.")

        def resign(transaction):
            runs.append(1)
            transaction.save([referees[1].resign(0)])

        before = store.writer.commits
        outcomes = await asyncio.gather(store.write(resign), store.write(refuse), return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [type(None), Refusal]
        assert (store.writer.commits - before, runs, heard) == (1, [1], ["B"])
        assert query(database, "SELECT name FROM players") == [("Ada",)]
        assert query(database, "SELECT room_code FROM matches WHERE reason IS NOT NULL") == [("B",)]

    run(scenario)


def test_topics_are_delivered_after_the_commit_and_before_the_caller_goes_on(run, database):
    async def scenario(store, referees):
        on_disk = []
        store.bus.listen(ROOM_LIST, lambda _: on_disk.extend(query(database, "SELECT text FROM chat")), None)
        await store.save(referees[0].chat(0, "Hello"))
        assert on_disk == [("Hello",)]

    run(scenario)


def test_a_prepared_command_is_decided_again_for_the_rooms_that_have_moved_on(run, database):
    async def scenario(store, referees):
        commands = dict.fromkeys(["A", "B", "C", "GONE"], Referee.call_off)
        command = await store.read(BulkCommand(commands, 1).prepare)
        await asyncio.gather(store.save(referees[0].resign(0)), store.save(referees[1].chat(0, "Hello")))
        await store.write(command.store)
        ended = query(database, "SELECT room_code, reason FROM matches ORDER BY room_code")
        assert ended == [("A", "resigned"), ("B", "aborted"), ("C", "aborted")]

    run(scenario)


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)
def test_two_servers_that_deadlock_both_commit(run, database):
    async def scenario(store, referees):
        peer, both_hold_one = Database(open_database(database)), threading.Barrier(2)

        def touch(transaction, codes, attempts):
            for code in codes:
                transaction.execute(
                    text("UPDATE rooms SET revision = revision + 1 WHERE code = :code"), {"code": code}
                )
                if not attempts:
                    attempts.append(both_hold_one.wait(60))

        try:
            await asyncio.gather(store.write(touch, "AB", []), peer.write(touch, "BA", []))
        finally:
            await peer.close()
        assert query(database, "SELECT revision FROM rooms ORDER BY code") == [(2,), (2,), (0,)]

    run(scenario)


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)
def test_a_connection_that_was_cut_while_idle_refuses_no_change(run, database):
    async def scenario(store, referees):
        writer = await store.write(
            lambda transaction: transaction.connection.scalar(func.pg_backend_pid().select())
        )
        assert query(database, "SELECT pg_terminate_backend(:pid, 60000)", pid=writer) == [(True,)]
        await store.save(referees[0].resign(0))
        assert len(await store.read(rooms.steps_of, referees[0].room.match.id)) == 2

    run(scenario)
