"""Two servers on one database, with a player on each."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg
import pytest

from facedown.engine.record import read_record, verify
from facedown.games import GAMES
from tests.support.clock import Clock
from tests.support.postgres import Postgres
from tests.support.seats import Duel, Guest, watch
from tests.support.server import Server, eventually

CUT_OFF = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE client_port = ANY(:ports)"


@pytest.fixture(scope="module")
def pair(new_database, tmp_path_factory):
    folder, settings = tmp_path_factory.mktemp("pair"), {"database": new_database(), "clock": Clock()}
    with Server(folder, **settings) as near, Server(folder, **settings) as far:
        yield near, far
        assert near.errors() + far.errors() == []


@pytest.mark.parametrize("game", GAMES)
def test_both_players_see_every_step_once_and_the_record_verifies(pair, game):
    near, far = pair
    duel = Duel(near, game, far=far)
    watcher = watch(far, duel.code)
    # SQLite's servers hear of each other only once a second.
    if not duel.play(10_000 if "://" in near.database else 6):
        duel.resign(1)
    last = duel.state["version"]
    watcher.reach(last)
    for socket in (*duel.seats, watcher):
        assert [state["version"] for state in socket.states] == list(range(last + 1))
    assert verify(GAMES[game], read_record(far.http.get(f"/api/matches/{duel.state['match']}").content)) == []


def test_acts_at_once_are_both_accepted_and_a_repeat_elsewhere_is_stale(pair):
    near, far = pair
    duel = Duel(near, "strategery", far=far)
    tab = duel.guests[0].on(far).sit(duel.code)
    sockets = (*duel.seats, tab)
    for socket in sockets:
        socket.act()
    errors = [
        message["code"] for socket in sockets for message in socket.drain() if message["type"] == "error"
    ]
    assert errors == ["stale"]
    assert duel.settle(2)[0]["view"]["phase"] == "move"


def test_of_two_who_join_through_different_servers_one_is_seated(pair):
    for _ in range(5):
        code = Guest(pair[0]).create("strategery")
        guests = [Guest(server) for server in pair]
        with ThreadPoolExecutor(2) as pool:
            answers = pool.map(
                lambda guest, code=code: guest.request("POST", f"/api/rooms/{code}/join"), guests
            )
        assert sorted(answer.status_code for answer in answers) == [200, 409]


def test_chat_names_offers_presence_and_claims_cross_over(pair):
    near, far = pair
    duel = Duel(near, "strategery", far=far)
    here, there = duel.seats
    there.send("chat", text="Hello")
    assert here.expect("chat")["text"] == "Hello"
    duel.guests[1].request("PATCH", "/api/me", {"name": "Bo"})
    here.until(lambda me: me.room["seats"][1]["name"] == "Bo")
    here.send("draw")
    here.drain()
    there.send("draw")
    assert duel.settle(1)[0]["result"]["reason"] == "agreed"
    for seat in duel.seats:
        seat.send("rematch")
    for seat in duel.seats:
        seat.until(lambda me: me.state["result"] is None and me.room["begun"])

    assert here.refused("claim") == "illegal"
    there.close()
    here.until(lambda me: me.room["claim_in"][1])
    near.advance(60)
    eventually(lambda: near.http.get(f"/api/rooms/{duel.code}").json()["claim_in"] == [None, 0])
    here.send("claim")
    assert here.reach(1)["result"] == {"winner": 0, "reason": "abandoned"}


def test_a_time_out_and_a_bots_move_each_take_effect_once(pair):
    near, far = pair
    duel = Duel(near, "yukatan-jack", far=far, clock={"seconds": 10})
    host = Guest(near)
    code = host.create("strategery", bot="easy")
    tabs = [host.sit(code), host.on(far).sit(code)]
    near.advance(10)
    assert [state["result"]["reason"] for state in duel.settle(1)] == ["time", "time"]
    for socket in (*duel.seats, *tabs):
        socket.drain()
        assert socket.reach(1)["version"] == 1


def test_when_a_server_dies_the_other_sees_its_players_go_and_takes_over(start_server, postgres):
    database = postgres.new_database()
    near, far = start_server(database=database), start_server(process=True, database=database, bot_pause=60)
    duel = Duel(near, "strategery", far=far)
    duel.play(4)
    bot_room = duel.guests[1].create("strategery", bot="easy")
    far.kill()
    near.advance(10)
    duel.seats[0].until(lambda me: not me.room["seats"][1]["online"])
    duel.guests[1] = duel.guests[1].on(near)
    duel.reconnect()
    assert duel.play()
    eventually(lambda: near.query("SELECT version FROM rooms WHERE code = :code", code=bot_room) == [(1,)])


def test_a_notice_carries_ids_alone_and_one_that_is_missed_is_caught_up(start_server, postgres):
    database = postgres.new_database()
    near, far = start_server(database=database), start_server(process=True, database=database)
    duel = Duel(near, "strategery", far=far)
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute("LISTEN facedown")
        duel.step()
        servers = {id for (id,) in near.query("SELECT id FROM servers")}
        ids = [guest.get("/api/me")["id"] for guest in duel.guests]
        of_a_step = {f"room:{duel.code}", *(f"room_list:{id}" for id in ids)}
        # Word of who is at the table may still be on its way.
        for notice in connection.notifies(timeout=60):
            words = set(notice.payload.split()) - servers - {f"calls:{id}" for id in ids}
            if words != {f"room:{duel.code}"}:
                break
        assert words == of_a_step

    # A frozen server whose listener is cut off hears nothing of the steps made meanwhile.
    tab = duel.guests[1].on(near).sit(duel.code)
    far.process.send_signal(signal.SIGSTOP)
    near.query(CUT_OFF, ports=[each.laddr.port for each in psutil.Process(far.process.pid).net_connections()])
    watcher, duel.seats[1] = duel.seats[1], tab
    duel.play(4)
    far.process.send_signal(signal.SIGCONT)
    assert watcher.reach(5) == tab.state
    assert [state["version"] for state in watcher.states] == list(range(6))


def test_play_goes_on_after_postgresql_restarts(start_server):
    with Postgres() as postgres:
        database = postgres.new_database()
        near, far = start_server(database=database), start_server(database=database)
        duel = Duel(near, "strategery", far=far)
        duel.play(3)
        postgres.stop()
        mover = duel.mover
        act = json.dumps({"type": "act", "prompt": mover.prompt["id"], "action": mover.random_action()})
        mover.connection.send(act)
        assert mover.expect("error")["code"] == "unavailable"
        assert near.http.get("/healthz").status_code == 503
        postgres.start()

        def accepted():
            mover.connection.send(act)
            mover.drain()
            return mover.state["version"] == 4

        eventually(accepted)
        duel.settle(4)
        eventually(
            lambda: all(seat["online"] for seat in far.http.get(f"/api/rooms/{duel.code}").json()["seats"])
        )
        assert duel.play()
