from tests.support.crowd import assert_nothing_seen_is_lost, busy, duels
from tests.support.seats import Duel


def test_kill_9_during_20_busy_matches_loses_no_step_that_was_seen(start_server, database):
    server = start_server(process=True, database=database)
    crowd = duels(server, 20)
    for _ in range(2):
        with busy(crowd):
            server.kill()
        server.start()
        for duel in crowd:
            assert_nothing_seen_is_lost(duel)
    assert crowd[0].play()
    assert server.errors() == []


def test_sigterm_finishes_what_is_in_flight_and_tells_pages_to_come_back(start_server, database):
    server = start_server(process=True, database=database)
    crowd = duels(server, 6)
    with busy(crowd):
        assert server.stop() == 0
    assert {seat.closed() for duel in crowd for seat in duel.seats} == {1012}
    assert server.query("SELECT count(*) FROM servers") == [(0,)]
    server.start()
    for duel in crowd:
        assert_nothing_seen_is_lost(duel)
    assert server.errors() == []


def test_offers_chat_and_the_series_survive_a_restart(start_server, database):
    server = start_server(process=True, database=database)
    drawn, over = Duel(server, "strategery"), Duel(server, "yukatan-jack")
    over.resign(0)
    for seat, kind in ((drawn.seats[1], "draw"), (over.seats[0], "rematch")):
        seat.send("chat", text="Well?")
        seat.send(kind)
        seat.drain()
    server.kill()
    server = start_server(database=database)
    for duel in (drawn, over):
        duel.guests = [guest.on(server) for guest in duel.guests]
        duel.reconnect(history=True)
        assert duel.seats[0].messages[1]["chat"][0]["text"] == "Well?"
    assert drawn.seats[0].room["offers"] == {"draw": 1, "rematch": None}
    assert over.seats[0].room["offers"] == {"draw": None, "rematch": 0}
    assert over.seats[0].room["series"] == {"wins": [0, 1], "draws": 0}
