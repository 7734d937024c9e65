"""Work that grows with history is committed in pieces, and is finished after a crash."""

import pytest

from facedown.store.batch import Batch
from tests.support.seats import Duel, Guest
from tests.support.server import Server, eventually

NUMBERS = (
    "WITH RECURSIVE numbers(n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999 + :count)"
)
HISTORY = [
    "INSERT INTO chat SELECT :room, n, 0, 'Hello', 0, NULL FROM numbers",
    "INSERT INTO chat SELECT :unjoined, n, 0, 'Anyone?', 0, NULL FROM numbers",
    "INSERT INTO receipts SELECT :unjoined, 0, CAST(n AS BLOB) FROM numbers",
    "INSERT INTO tokens (hash, player_id, created_at) SELECT n, :player, 0 FROM numbers",
    """INSERT INTO matches (id, room_code, number, rules_version, seed, started_at, ended_at, winner, reason)
       SELECT n, :room, -n, 1, x'00', 0, 0, 0, 'resigned' FROM numbers""",
    "INSERT INTO clubs SELECT n, n, 'Old', 0, 0, '', NULL FROM numbers",
    "INSERT INTO members SELECT n, :player, false, 0, 1, NULL FROM numbers",
    "INSERT INTO rulings SELECT :tournament, n - 1000, '{}' FROM numbers",
    "INSERT INTO pairings SELECT :tournament, 1, n, 'x', 'y', 'R', NULL, 0, 'score' FROM numbers",
]


@pytest.fixture
def costs(monkeypatch, tmp_path):
    """For each commit of the test's own servers, the hundreds of instructions that SQLite ran for it."""
    counted, write = [], Batch.write

    def write_counted(batch, connection):
        def count():
            counted[-1] += 1

        if connection.engine.url.database.startswith(str(tmp_path)):
            counted.append(0)
            connection.connection.driver_connection.set_progress_handler(count, 100)
        write(batch, connection)

    monkeypatch.setattr(Batch, "write", write_counted)
    return counted


def dearest_commits(server, costs, count):
    duel = Duel(server, "strategery")
    ada = duel.guests[0]
    unjoined, club = ada.create("strategery"), ada.post("/api/clubs", {"name": "Club"})["code"]
    tournament = ada.post(f"/api/clubs/{club}/tournaments", {"game": "strategery"})["id"]
    player = ada.get("/api/me")["id"]
    for sql in HISTORY:
        server.query(
            f"{NUMBERS} {sql}",
            count=count,
            room=duel.code,
            unjoined=unjoined,
            player=player,
            tournament=tournament,
        )
    device = next(each["id"] for each in ada.get("/api/me/devices") if not each["current"])
    server.query("UPDATE pairings SET reason = NULL WHERE board = 1000")

    def cost_of(action, *arguments):
        costs.clear()
        answer = action(*arguments)
        assert answer is None or answer.is_success, answer.text
        return max(costs)

    return {
        "resign": cost_of(duel.resign),
        "rename": cost_of(ada.request, "PATCH", "/api/me", {"name": "Bo"}),
        "sign out": cost_of(ada.request, "DELETE", f"/api/me/devices/{device}"),
        "enter": cost_of(ada.request, "POST", f"/api/tournaments/{tournament}/join"),
        "stop": cost_of(ada.request, "POST", f"/api/tournaments/{tournament}/stop"),
        "cancel": cost_of(ada.request, "DELETE", f"/api/rooms/{unjoined}"),
        "erase": cost_of(ada.request, "POST", "/api/me/erase"),
    }


def test_no_commit_costs_more_after_ten_times_the_history(tmp_path, costs):
    found = []
    for count in (500, 5000):
        with Server(tmp_path / str(count)) as server:
            found.append(dearest_commits(server, costs, count))
            assert server.query("SELECT count(*) FROM chat") == [(0,)]
    short, long = found
    # The slack is for a heartbeat that happens to share the commit.
    assert {name: cost for name, cost in long.items() if cost > 1.2 * short[name] + 10} == {}
    assert short["erase"] > 10


def test_an_erasure_that_was_cut_short_is_finished_and_spares_later_lines(start_server, database):
    server = start_server(database=database)
    duel = Duel(server, "strategery")
    for text in ("Before", "After"):
        duel.seats[0].send("chat", text=text)
        duel.seats[0].expect("chat")
    server.stop()
    server.query("UPDATE players SET erasing_since = (SELECT min(at) FROM chat) WHERE name = 'Host'")
    server.start()
    eventually(lambda: not server.query("SELECT 1 FROM players WHERE erasing_since IS NOT NULL"))
    assert server.query("SELECT text FROM chat") == [("After",)]


def test_a_removal_that_was_cut_short_shows_nothing_and_is_finished(start_server, database):
    server = start_server(database=database)
    duel = Duel(server, "strategery")
    duel.resign()
    server.query("UPDATE rooms SET removed_at = 1")
    server.query("DELETE FROM seats")
    for path in (f"/api/rooms/{duel.code}", f"/api/matches/{duel.state['match']}"):
        assert Guest(server).request("GET", path).status_code == 404
    assert duel.guests[0].get("/api/me/rooms") == duel.guests[0].get("/api/me/results") == []
    server.restart()
    eventually(lambda: not server.query("SELECT 1 FROM rooms"))
    assert server.query("SELECT count(*) FROM steps") == [(0,)]
