import psutil
import pytest

from facedown.engine.bots import LEVELS
from tests.support.seats import Guest
from tests.support.server import eventually


def play_on(seat, versions=10_000):
    goal = seat.state["version"] + versions
    while not seat.state["result"] and seat.state["version"] < goal:
        if prompt := seat.prompt:
            seat.act()
            seat.until(lambda me, prompt=prompt: me.prompt != prompt)
        else:
            seat.expect("state")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_a_whole_match_and_accepts_a_rematch(server, game, level):
    host = Guest(server)
    seat = host.sit(host.create(game, bot=level))
    assert (seat.room["seats"][1]["bot"], seat.room["seats"][1]["online"]) == (level, True)
    play_on(seat)
    first = seat.state["match"]
    seat.send("rematch")
    seat.until(lambda me: me.state["match"] != first)


def test_a_bot_answers_a_draw_offer_and_its_seat_cannot_be_taken_or_claimed(server, game):
    host = Guest(server)
    code = host.create(game, bot="easy")
    seat = host.sit(code)
    assert seat.refused("claim") == "illegal"
    assert Guest(server).request("POST", f"/api/rooms/{code}/join").status_code == 409
    seat.send("draw")
    seat.until(lambda me: me.room["offers"]["draw"] == 0)
    seat.until(lambda me: me.room["offers"]["draw"] is None)


def test_a_bot_plays_on_after_a_restart_with_nobody_there(start_server, database):
    server = start_server(process=True, database=database, bot_pause=60)
    host = Guest(server)
    match = host.sit(host.create("strategery", bot="easy")).state["match"]
    server.kill()
    server = start_server(database=database)
    steps = "SELECT seat FROM steps WHERE match_id = :m AND version > 0"
    assert eventually(lambda: server.query(steps, m=match)) == [(1,)]


def test_searches_run_in_a_bounded_pool_that_heals_and_dies_with_the_server(start_server):
    server = start_server(process=True, workers=1)
    host = Guest(server)
    for seat in [host.sit(host.create("strategery", bot="hard")) for _ in range(4)]:
        seat.reach(1)
    [worker] = server.workers()
    worker.kill()
    play_on(seat, 8)
    [worker] = server.workers()
    server.kill()
    eventually(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
