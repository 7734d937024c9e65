from facedown.engine.record import read_record, verify
from facedown.games import GAMES
from tests.support.seats import Duel, Guest, watch
from tests.support.server import eventually


def offers(socket, **expected):
    socket.until(lambda me: me.room["offers"] == {"draw": None, "rematch": None, **expected})


def test_a_resignation_is_one_step_that_ends_all_prompts(server, game):
    duel = Duel(server, game)
    mover, prompt, action = duel.mover, duel.mover.prompt["id"], duel.mover.random_action()
    duel.resign(0)
    for seat in duel.seats:
        assert seat.state["result"] == {"winner": 1, "reason": "resigned"}
        assert (seat.state["version"], seat.prompt, seat.state["view"]["phase"]) == (1, None, "over")
    assert mover.refused("act", prompt=prompt, action=action) == "stale"
    assert [mover.refused(kind) for kind in ("resign", "draw", "claim")] == ["illegal"] * 3
    record = read_record(server.http.get(f"/api/matches/{duel.state['match']}").content)
    assert verify(GAMES[game], record) == []


def test_nothing_ends_before_it_begins(server):
    host = Guest(server)
    seat = host.sit(host.create("strategery"))
    assert [seat.refused(kind) for kind in ("resign", "draw", "rematch", "claim")] == ["illegal"] * 4


def test_a_draw_is_offered_and_accepted(server, game):
    duel = Duel(server, game)
    duel.seats[0].send("draw")
    offers(duel.seats[0], draw=0)
    duel.seats[0].send("draw")
    assert duel.seats[0].drain() == []
    duel.seats[1].send("draw")
    assert duel.settle(1)[0]["result"] == {"winner": None, "reason": "agreed"}
    offers(duel.seats[0])
    assert duel.seats[0].room["series"] == {"wins": [0, 0], "draws": 1}


def test_a_draw_offer_outlasts_my_action_and_lapses_with_yours(server):
    duel = Duel(server, "strategery")
    duel.seats[0].send("draw")
    duel.seats[0].act()
    duel.settle(1)
    assert watch(server, duel.code).room["offers"]["draw"] == 0
    duel.seats[1].act()
    duel.settle(2)
    offers(duel.seats[0])


def test_a_draw_is_declined(server):
    duel = Duel(server, "strategery")
    duel.seats[0].send("draw")
    offers(duel.seats[1], draw=0)
    duel.seats[1].send("decline", offer="draw")
    offers(duel.seats[1])
    assert duel.seats[1].state["result"] is None


def test_a_rematch_is_a_new_match_in_the_same_room_and_the_series_keeps_score(server, game):
    duel = Duel(server, game)
    first, used = duel.state["match"], {seat.prompt["id"] for seat in duel.seats if seat.prompt}
    assert duel.seats[0].refused("rematch") == "illegal"
    duel.resign(1)
    duel.seats[1].send("rematch")
    offers(duel.seats[1], rematch=1)
    duel.close()
    duel.reconnect()
    assert duel.seats[0].room["offers"]["rematch"] == 1

    duel.seats[0].send("rematch")
    for number, seat in enumerate(duel.seats):
        seat.until(lambda me: me.state["match"] != first)
        assert (seat.room["match"], seat.room["you"], seat.state["version"]) == (
            seat.state["match"],
            number,
            0,
        )
        assert seat.room["series"] == {"wins": [1, 0], "draws": 0}
        assert seat.room["offers"]["rematch"] is None
    assert duel.mover.prompt["id"] not in used


def test_two_rematch_offers_at_once_start_one_match(server):
    duel = Duel(server, "strategery")
    duel.resign()
    for seat in duel.seats:
        seat.send("rematch")
    duel.seats[0].until(lambda me: me.state["result"] is None)
    assert server.query("SELECT count(*) FROM matches WHERE room_code = :code", code=duel.code) == [(2,)]


def test_a_win_is_claimed_once_the_countdown_has_run_out(server):
    duel = Duel(server, "strategery")
    stayer, watcher = duel.seats[0], watch(server, duel.code)
    assert stayer.refused("claim") == "illegal"
    duel.seats[1].close()
    for socket in (stayer, watcher):
        socket.until(lambda me: me.room["claim_in"][1] is not None)
        assert 0 < socket.room["claim_in"][1] <= 60
    server.advance(60)
    eventually(lambda: server.http.get(f"/api/rooms/{duel.code}").json()["claim_in"] == [None, 0])
    stayer.send("claim")
    assert watcher.reach(1)["result"] == {"winner": 0, "reason": "abandoned"}


def test_coming_back_stops_the_countdown(server):
    duel = Duel(server, "strategery")
    duel.seats[1].close()
    duel.seats[0].until(lambda me: me.room["claim_in"][1])
    server.advance(60)
    eventually(lambda: server.http.get(f"/api/rooms/{duel.code}").json()["claim_in"][1] == 0)
    assert duel.guests[1].sit(duel.code).room["claim_in"] == [None, None]
    assert duel.seats[0].refused("claim") == "illegal"


def test_no_win_is_claimed_early_or_in_slow_play(server):
    for pace, cause in (("live", "seconds to come back"), ("slow", "slow play")):
        duel = Duel(server, "strategery", pace=pace)
        duel.seats[1].close()
        stayer = duel.seats[0].until(lambda me: not me.room["seats"][1]["online"])
        assert (stayer.room["claim_in"][1] is None) == (pace == "slow")
        assert stayer.refused("claim") == "illegal"
        assert cause in stayer.messages[-1]["message"]
