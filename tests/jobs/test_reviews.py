import json
import signal
from random import Random

import psutil
import pytest

from facedown.engine.judging import FORMAT
from facedown.games import GAMES
from tests.contract.reviews import review_match
from tests.support.seats import Duel
from tests.support.server import eventually, review_of


def finished(server, game="yukatan-jack", steps=0):
    """The id of a match that was resigned after so many steps."""
    duel = Duel(server, game)
    duel.play(steps, Random(0))
    if not duel.state["result"]:
        duel.resign()
    duel.close()
    return duel.state["match"]


def ask(server, match):
    return server.http.get(f"/api/matches/{match}/review")


def stopped_worker(server):
    """Has the server start its worker, and freezes that."""
    review_of(server, finished(server))
    [worker] = server.workers()
    worker.send_signal(signal.SIGSTOP)
    return worker


def give_the_worker_a_job(server, match):
    ask(server, match)
    eventually(lambda: "facedown_worker_jobs 1" in server.http.get("/metrics").text)


def test_a_review_is_that_of_the_whole_replay_and_is_kept(start_server, database):
    server = start_server(database=database)
    for key, game in GAMES.items():
        match = finished(server, key, 10)
        assert ask(server, match).json() == {"progress": 0, "review": None}
        steps = server.http.get(f"/api/matches/{match}/replay").json()["steps"]
        assert review_of(server, match) == review_match(game, game.options_type(), steps)
        [(stored,)] = server.query("SELECT review FROM reviews WHERE match_id = :m", m=match)
        assert {"format": FORMAT, **ask(server, match).json()["review"]} == json.loads(stored)


def test_a_short_review_goes_past_a_long_one(start_server):
    server = start_server(workers=1, worker_seconds=600)
    long, short = finished(server, steps=20), finished(server, steps=3)
    worker = stopped_worker(server)
    assert [ask(server, match).json()["progress"] for match in (long, short)] == [0, 0]
    worker.resume()
    review_of(server, long)
    assert [match for (match,) in server.query("SELECT match_id FROM reviews ORDER BY rowid")][1:] == [
        short,
        long,
    ]


def test_thirty_people_at_one_address_all_get_their_reviews(start_server):
    server = start_server(rate_limits="on", workers=1, worker_seconds=600)
    matches, worker = [finished(server) for _ in range(30)], stopped_worker(server)
    assert {ask(server, match).status_code for match in matches * 3} == {200}
    worker.resume()
    assert all(review_of(server, match) for match in matches)


def test_an_ask_that_a_full_queue_refuses_costs_nothing(start_server):
    server = start_server(
        rate_limits="on", reviews_per_hour=3, max_reviews_waiting=1, workers=1, worker_seconds=600
    )
    second, third, fourth = (finished(server) for _ in range(3))
    worker = stopped_worker(server)
    assert ask(server, second).status_code == 200
    assert all("are waiting" in ask(server, third).json()["message"] for _ in range(5))
    worker.resume()
    assert review_of(server, second)
    assert eventually(lambda: ask(server, third).json().get("review"), 20)
    assert "new reviews from this address" in ask(server, fourth).json()["message"]


def test_a_judge_that_raises_is_an_error_that_ends(start_server):
    server = start_server()
    broken, sound = finished(server, "strategery", 3), finished(server)
    impossible = json.dumps({"kind": "move", "from": "a1", "to": "a1"})
    server.query("UPDATE steps SET action = :a WHERE match_id = :m AND version = 3", a=impossible, m=broken)
    eventually(lambda: ask(server, broken).status_code == 500)
    assert all("review failed" in ask(server, broken).json()["message"] for _ in range(3))
    assert review_of(server, sound)
    assert server.log.count("a review failed") == 1


def test_a_stopped_worker_is_replaced(start_server):
    server = start_server(workers=1, metrics="on")
    worker, match = stopped_worker(server), finished(server)
    give_the_worker_a_job(server, match)
    server.advance(11)
    assert review_of(server, match)
    eventually(lambda: not worker.is_running())


@pytest.mark.parametrize("busy", [False, True])
def test_a_stopped_worker_does_not_keep_the_server_from_stopping(start_server, busy):
    server = start_server(cold=True, workers=1, worker_seconds=600, metrics="on")
    worker = stopped_worker(server)
    if busy:
        give_the_worker_a_job(server, finished(server))
    server.stop()
    eventually(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    assert server.errors() == []
