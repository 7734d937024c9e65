"""No clock runs until both players have been at the table together."""

import time

import pytest

from facedown.engine.record import read_record, verify
from facedown.games import GAMES
from tests.support.clubs import follow
from tests.support.relay import Relay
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
    present.until(lambda me: me.room["begun"])
    eventually(lambda: 940 < guest.sit(present.code).state["clocks"][0] < 1000)


def test_a_friend_who_joined_and_left_is_called_when_the_inviter_returns_and_loses_nothing(server, service):
    host, guest, early = invite(server, clock={"seconds": 10})
    inbox, page = service.subscribe(guest), follow(guest, "me/calls")
    early.close()
    eventually(lambda: not guest.get(f"/api/rooms/{early.code}")["seats"][1]["online"])
    late = host.sit(early.code, looking=True)
    assert [late.room[key] for key in ("seen", "begun", "present")] == [[True, True], False, [True, False]]
    while not (calls := page.expect("calls")["calls"]):
        pass
    assert [(each["code"], each["kind"], each["seconds"]) for each in calls] == [(late.code, "waiting", None)]
    server.advance(25)
    assert inbox.kinds(1) == ["waiting"]
    back = guest.sit(late.code).until(lambda me: me.room["begun"])
    assert (back.state["clocks"], back.state["result"]) == ([10, 10], None)
    while page.expect("calls")["calls"]:
        pass


def test_a_page_left_open_since_before_the_deal_is_not_present_until_its_next_sign(server, service):
    host, guest = Guest(server), Guest(server)
    inbox, lying = service.subscribe(host), host.sit(host.create("strategery"), looking=True)
    guest.join(lying.code)
    friend = guest.sit(lying.code)
    lying.drain()
    assert (lying.room["seen"], lying.room["begun"]) == ([False, True], False)
    server.advance(4)
    assert inbox.kinds(1) == ["joined"]
    lying.act()
    friend.until(lambda me: me.room["begun"])


@pytest.mark.parametrize("far", [False, True], ids=["one server", "two servers"])
def test_a_dead_link_begins_nothing_until_it_carries_again(start_server, far):
    near = start_server()
    host, guest = Guest(near), Guest(start_server() if far else near)
    code = host.create("strategery", clock={"seconds": 100})
    with Relay(near) as relay:
        silent = host.on(relay).sit(code)
        relay.freeze()
        guest.join(code)
        friend = guest.sit(code).until(lambda me: me.room["present"] == [True, True])
        near.advance(3)
        friend.drain()
        assert (friend.room["begun"], friend.refused("claim")) == (False, "illegal")
        relay.mend()
        for seat in (friend, silent):
            seat.until(lambda me: me.room["begun"])


def test_once_both_have_moved_a_match_stands_though_they_never_met(server):
    host, _, present = invite(server)
    present.act()
    present.reach(1)
    present.send("looking", value=False)
    present.drain()
    other = host.sit(present.code)
    other.act()
    other.reach(2)
    assert (other.room["begun"], other.refused("claim")) == (False, "illegal")
    other.send("resign")
    assert other.reach(3)["result"] == {"winner": 1, "reason": "resigned"}


def test_a_player_who_leaves_a_match_in_play_is_told_the_countdown_on_any_page_and_by_an_alert(
    server, service
):
    duel = Duel(server, "strategery")
    leaver = duel.guests[1]
    inbox, elsewhere = service.subscribe(leaver), leaver.sit(leaver.create("strategery"), calls=True)
    duel.seats[1].close()
    while not (calls := elsewhere.expect("calls")["calls"]):
        pass
    assert (calls[0]["code"], calls[0]["kind"], 0 < calls[0]["seconds"] <= 20) == (duel.code, "away", True)
    server.advance(6)
    [alert] = inbox.wait()
    assert (alert["kind"], 0 < alert["seconds"] <= 15) == ("away", True)


def test_sleep_does_not_count_towards_the_abort_of_a_match_that_has_not_begun_and_idle_time_does(
    start_server,
):
    server = start_server(keep_unjoined_days=100 / 86400, upkeep_every=10, linger_seconds=1)
    host, guest = Guest(server), Guest(server)
    guest.join(host.create("strategery"))
    server.suspend(1000)
    server.advance(60)
    assert guest.get("/api/me/rooms")[0]["result"] is None
    server.advance(60)
    eventually(lambda: guest.get("/api/me/rooms")[0]["result"] == ABORTED)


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


def test_cleanup_aborts_a_match_that_never_begins_and_keeps_receipts_for_a_week(start_server, database):
    server = start_server(database=database, upkeep_every=0.2)
    (*_, old), (*_, recent), seen = invite(server), invite(server), Duel(server, "strategery")
    for socket, days in ((recent, 7.1), (seen.seats[0], 9)):
        socket.send("chat", text="Hi", id="a")
        socket.expect("ack")
        server.query(
            "UPDATE rooms SET updated_at = :t WHERE code = :c", t=time.time() - days * 86400, c=socket.code
        )
    server.query("UPDATE rooms SET ticked_at = -1e6 WHERE code <> :code", code=recent.code)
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
