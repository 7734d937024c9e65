import asyncio
import resource
import sqlite3
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from facedown.store import servers
from facedown.store.database import Database
from facedown.store.drivers import begin_writing, is_sqlite, make_engine, parse_url
from facedown.store.startup import open_database
from tests.support.seats import Duel, Guest, Socket, watch


@contextmanager
def locked(server):
    engine = make_engine(parse_url(server.database))
    with engine.connect() as connection:
        begin_writing(connection)
        if not is_sqlite(connection):
            connection.exec_driver_sql("LOCK TABLE heartbeat, rooms, players, site_values IN EXCLUSIVE MODE")
        yield
    engine.dispose()


@contextmanager
def disk_full(server):
    """The system refuses every write to a file, as it does when there is no room."""
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


def assert_refused_unseen_then_resumed(server, fault):
    duel = Duel(server, "strategery")
    with fault(server):
        mover = duel.seats[0]
        assert mover.refused("act", prompt=mover.prompt["id"], action=mover.random_action()) == "unavailable"
        answer = server.http.post("/api/players", json={"name": "Ada"})
        assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
        assert server.http.get("/healthz").status_code == 503
        assert duel.seats[1].drain() == []
        assert len(duel.guests[0].get("/api/me/rooms")) == 1
        assert watch(server, duel.code).state["version"] == 0
    assert duel.step()[1]["version"] == 1
    assert server.query("SELECT max(version) FROM steps") == [(1,)]
    assert server.http.head("/healthz").status_code == 200


def test_a_locked_database_refuses_a_step_and_play_resumes(start_server, database):
    assert_refused_unseen_then_resumed(start_server(database=database), locked)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_refuses_a_step_and_play_resumes(start_server):
    assert_refused_unseen_then_resumed(start_server(process=True), disk_full)


def test_clocks_stand_still_and_a_bot_waits_while_nothing_can_be_saved(start_server, tmp_path):
    server = start_server(bot_pause=20)
    host, began = Guest(server), time.monotonic()
    seat = host.sit(host.create("strategery", bot="easy", clock={"seconds": 10_000, "increment": 0}))
    # Without its file, each write fails at once. Under a lock, each would take seconds.
    away = Path(server.database).rename(tmp_path / "away.db")
    server.advance(100)
    assert "state" not in [message["type"] for message in seat.drain()]
    away.rename(server.database)
    server.advance(40)
    assert 10_000 - seat.reach(1)["clocks"][0] < time.monotonic() - began + 45


def test_a_match_that_cannot_be_loaded_harms_no_other(start_server):
    server = start_server()
    broken, sound = (Duel(server, "strategery", clock={"seconds": 1000}) for _ in range(2))
    server.stop()
    with closing(sqlite3.connect(server.database)) as connection, connection:
        connection.execute("UPDATE steps SET snapshot = x'00' WHERE match_id = ?", [broken.state["match"]])
        connection.execute("UPDATE rooms SET due_at = 0 WHERE code = ?", [broken.code])
    server.start()
    assert Socket(server, broken.code).refused("hello") == "unavailable"
    assert len(broken.guests[0].get("/api/me/rooms")) == 1
    sound.reconnect()
    assert sound.play()


def test_a_missing_column_is_logged_as_a_bug_and_is_no_outage(start_server, database):
    server = start_server(database=database)
    duel = Duel(server, "strategery")
    server.query("ALTER TABLE chat RENAME COLUMN text TO words")
    server.query("ALTER TABLE scores RENAME COLUMN points TO marks")
    assert duel.seats[0].refused("chat", text="Hello") == "internal"
    answer = duel.guests[0].request("GET", "/api/me/rooms")
    assert (answer.status_code, answer.json()["code"]) == (500, "internal")
    assert [line["event"] for line in server.errors()] == ["a request failed"] * 2
    assert duel.step()[1]["version"] == 1


def test_a_database_that_is_deleted_during_play_confirms_nothing_and_is_not_begun_again(start_server):
    server = start_server()
    mover = Duel(server, "strategery").mover
    Path(server.database).unlink()
    assert mover.refused("act", prompt=mover.prompt["id"], action=mover.random_action()) == "unavailable"
    assert server.http.get("/healthz").status_code == 503
    assert "was deleted or replaced" in server.log
    assert not Path(server.database).exists()


def test_near_a_full_disk_no_match_begins_and_those_in_play_go_on(start_server):
    server = start_server()
    playing, over, host = Duel(server, "strategery"), Duel(server, "strategery"), Guest(server)
    over.resign()
    waiting = host.create("strategery")
    server.settings["min_free_megabytes"] = 2**31
    server.restart()
    for path, body in (("/api/rooms", {"game": "strategery"}), (f"/api/rooms/{waiting}/join", None)):
        assert "disk is nearly full" in Guest(server).request("POST", path, body).json()["message"]
    assert over.guests[0].sit(over.code).refused("rematch") == "unavailable"
    playing.reconnect()
    assert playing.step()[0]["version"] == 1


def test_a_server_that_freezes_inside_its_heartbeat_holds_the_others_up_for_seconds(start_server, postgres):
    database, is_frozen, thaw = postgres.new_database(), threading.Event(), threading.Event()

    def freeze_in_beat(transaction):
        servers.beat(transaction, "frozen", 0)
        is_frozen.set()
        thaw.wait(120)

    async def scenario():
        frozen = Database(open_database(database))
        beating = frozen.write(freeze_in_beat)
        await asyncio.to_thread(is_frozen.wait, 60)
        try:
            server = await asyncio.to_thread(start_server, database=database)
            assert Duel(server, "strategery").step()[0]["version"] == 1
        finally:
            thaw.set()
            await asyncio.gather(beating, return_exceptions=True)
            await frozen.close()

    asyncio.run(scenario())


def test_a_postgresql_database_in_sql_ascii_works(start_server, postgres):
    server = start_server(database=postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0"))
    assert Duel(server, "strategery", names=("Zoë", "李")).seats[0].room["seats"][1]["name"] == "李"
