import time

import pytest

from tests.support.seats import Duel, Guest
from tests.support.server import eventually


def test_the_server_ends_a_match_on_time_even_with_nobody_there(start_server, database):
    server = start_server(database=database, linger_seconds=0.1)
    clock = {"seconds": 30, "increment": 0}
    slow, both, empty = (
        Duel(server, game, clock=clock) for game in ("strategery", "strategery", "yukatan-jack")
    )
    slow.seats[0].act()
    late = empty.seats.index(empty.mover)
    empty.close()
    slow.settle(1)
    server.advance(30)

    state = slow.settle(2)[0]
    assert state["result"] == {"winner": 0, "reason": "time"}
    assert state["clocks"][1] == 0 < state["clocks"][0]
    assert both.settle(1)[0]["result"] == {"winner": None, "reason": "time"}
    result = eventually(lambda: server.http.get(f"/api/matches/{empty.state['match']}").json()["result"])
    assert result == {"winner": 1 - late, "reason": "time"}


def test_of_a_move_and_a_time_out_exactly_one_takes_effect(server):
    duels, due = [], []
    # The first move is well in time and the last well late, so each side of the race wins at least once.
    for lateness in (-15, *(number * 0.002 for number in range(-5, 5)), 1):
        duels.append(Duel(server, "yukatan-jack", clock={"seconds": 30, "increment": 1000}))
        state = duels[-1].guests[0].sit(duels[-1].code).state
        due.append(server.clock.monotonic() + min(state["clocks"]) + lateness)
    movers = [duel.mover for duel in duels]
    for mover, moment in zip(movers, due, strict=True):
        while (wait := moment - server.clock.monotonic()) > 0.2:
            server.advance(min(wait - 0.15, 1))
        time.sleep(max(wait, 0))  # in real time, so that the move and the timer do race
        mover.act()
    for duel, mover in zip(duels, movers, strict=True):
        said = mover.drain()
        [state] = [message for message in said if message["type"] == "state"]
        errors = [message["code"] for message in said if message["type"] == "error"]
        assert errors == (["stale"] if state["result"] else [])
        assert state["view"]["phase"] == ("over" if state["result"] else "reveal")
        assert server.query("SELECT max(version) FROM steps WHERE match_id = :m", m=duel.state["match"]) == [
            (1,)
        ]
    assert {mover.state["result"] is None for mover in movers} == {True, False}


def test_downtime_is_charged_to_nobody(start_server, database, clock):
    crashed, began = start_server(process=True, database=database), time.monotonic()
    duel = Duel(crashed, "strategery", clock={"seconds": 1000, "increment": 0})
    crashed.kill()
    clock.advance(900)
    server = start_server(database=database)
    clocks = duel.guests[0].on(server).sit(duel.code).state["clocks"]
    assert min(clocks) >= 1000 - (time.monotonic() - began)


@pytest.mark.parametrize(
    "clock", [{"seconds": 9}, {"seconds": 31 * 86400}, {"seconds": 60, "increment": -1}, {}, 60]
)
def test_a_clock_out_of_range_is_invalid(server, clock):
    answer = Guest(server).request("POST", "/api/rooms", {"game": "strategery", "clock": clock})
    assert (answer.status_code, answer.json()["code"]) == (422, "invalid")
    assert "clock" in answer.json()["message"]
