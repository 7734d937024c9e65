"""Nobody loses a match that they never saw."""

import time

from facedown.engine.record import read_record, verify
from facedown.games import GAMES
from tests.support.seats import Duel, Guest
from tests.support.server import eventually

ABORTED = {"winner": None, "reason": "aborted"}


def invite(server, **terms):
    """The host has gone, and the guest has joined and is looking."""
    host, guest = Guest(server), Guest(server)
    code = host.create("strategery", **terms)
    guest.join(code)
    return host, guest, guest.sit(code)


def test_no_clock_or_countdown_runs_until_the_host_looks(server):
    host, guest, present = invite(server, clock={"seconds": 1000})
    assert (present.room["seen"], present.room["claim_in"]) == ([False, True], [None, None])
    pocket = host.sit(present.code, looking=False)
    present.act()
    assert present.reach(1)["clocks"] == [1000, 1000]
    assert guest.get(f"/api/rooms/{present.code}")["seen"] == [False, True]

    pocket.send("looking", value=True)
    present.until(lambda me: all(me.room["seen"]))
    eventually(lambda: 940 < guest.sit(present.code).state["clocks"][0] < 1000)


def test_leaving_aborts_the_match_and_it_counts_for_nothing(server):
    for kind, pace in (("resign", "live"), ("claim", "live"), ("claim", "slow")):
        host, guest, present = invite(server, pace=pace)
        present.send(kind)
        assert present.reach(1)["result"] == ABORTED
        assert host.sit(present.code).room["series"] == {"wins": [0, 0], "draws": 0}
        assert guest.get("/api/me/results") == []
        record = read_record(server.http.get(f"/api/matches/{present.state['match']}").content)
        assert [(step["seat"], step["action"]) for step in record["steps"]] == [(None, {"kind": "abort"})]
        assert verify(GAMES["strategery"], record) == []


def test_a_rematch_waits_for_the_one_who_offered_it_and_left(server):
    duel = Duel(server, "strategery")
    duel.resign(0)
    duel.seats[0].send("rematch")
    duel.seats[0].send("looking", value=False)
    duel.seats[0].drain()
    duel.seats[1].send("rematch")
    stayer = duel.seats[1].until(lambda me: not me.state["result"])
    assert stayer.room["seen"] == [False, True]
    stayer.send("claim")
    assert stayer.reach(1)["result"] == ABORTED
    assert duel.guests[0].sit(duel.code).room["series"] == {"wins": [0, 1], "draws": 0}


def test_an_unused_room_is_cancelled_by_its_host_alone(server):
    host, guest = Guest(server), Guest(server)
    unused, joined = host.create("strategery"), host.create("strategery")
    guest.join(joined)
    waiting = host.sit(f"{unused}).")
    answers = [(guest, unused), (host, joined), (host, unused), (host, unused)]
    statuses = [who.request("DELETE", f"/api/rooms/{code}").status_code for who, code in answers]
    assert (statuses, waiting.closed()) == ([403, 409, 204, 404], 4404)


def test_cleanup_aborts_a_match_that_stays_unseen_and_keeps_receipts_for_a_week(start_server, database):
    server = start_server(database=database, upkeep_every=0.2)
    (*_, old), (*_, recent), seen = invite(server), invite(server), Duel(server, "strategery")
    for socket, days in ((recent, 7.1), (seen.seats[0], 9)):
        socket.send("chat", text="Hi", id="a")
        socket.expect("ack")
        server.query(
            "UPDATE rooms SET updated_at = :t WHERE code = :c", t=time.time() - days * 86400, c=socket.code
        )
    server.query("UPDATE matches SET started_at = 0 WHERE room_code <> :code", code=recent.code)
    assert old.reach(1)["result"] == ABORTED
    eventually(lambda: server.query("SELECT room_code FROM receipts") == [(recent.code,)])
    assert server.query("SELECT count(*) FROM matches WHERE reason IS NOT NULL") == [(1,)]


def test_a_frozen_server_charges_nobody_and_says_so(start_server):
    server = start_server()
    duel = Duel(server, "strategery", clock={"seconds": 1000})
    stayer = duel.seats[0]
    duel.seats[1].close()
    stayer.until(lambda me: me.room["claim_in"][1])
    began, before = time.monotonic(), duel.guests[0].sit(duel.code).state["clocks"][0]
    server.suspend(600)
    downtime = stayer.expect("downtime")
    assert downtime["seconds"] >= 598  # up to two seconds between heartbeats are play time
    assert before - downtime["clocks"][0] <= time.monotonic() - began + 2
    assert stayer.expect("room")["claim_in"][1] > 0
    assert stayer.refused("claim") == "illegal"
