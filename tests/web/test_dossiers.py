from random import Random

from facedown.reviews.dossiers import WINDOW
from facedown.store import migrate
from facedown.store.drivers import make_engine, parse_url
from tests.support.seats import Duel, Guest
from tests.support.server import query

JACK = "yukatan-jack"


def id_of(guest):
    return guest.get("/api/me")["id"]


def runs(habits):
    return habits["crypt"]["runs"] + habits["jack"]["runs"]


def test_a_dossier_has_the_finished_runs_of_our_own_matches(server):
    duel = Duel(server, JACK)
    (host, guest), path = duel.guests, f"/api/rooms/{duel.code}/dossier"
    assert runs(host.get(path)["theirs"]) == 0
    while not duel.state["view"]["runs"]:
        duel.step(Random(0))
    duel.step()
    ours, theirs = host.get(path), guest.get(path)
    assert (ours["matches"], runs(ours["theirs"])) == (1, 1)
    assert (ours["mine"], ours["theirs"]) == (theirs["theirs"], theirs["mine"])
    assert ours["mine"]["jack"]["runs"] == (duel.state["view"]["runs"][0]["jack"] == 0)

    duel.resign()
    host.post("/api/rooms", {"bot": "easy", "from": {"match": duel.state["match"], "version": 3, "seat": 0}})
    assert host.get("/api/me/dossiers/easy") == []
    assert host.get(f"/api/me/dossiers/{id_of(guest)}") == [ours]
    assert host.get("/api/me/dossiers") == [{**ours, "theirs": None}]

    stranger = Guest(server)
    assert stranger.get(f"/api/me/dossiers/{id_of(guest)}") == []
    for route in (path, f"/api/rooms/{duel.code}/observations"):
        assert stranger.request("GET", route).status_code == 403
    assert stranger.request("GET", f"/api/rooms/{stranger.create(JACK)}/dossier").status_code == 409


def test_only_the_latest_matches_count_and_no_aborted_one(server):
    host = Guest(server)
    codes = [host.create("strategery", bot="easy") for _ in range(WINDOW + 1)]
    assert host.get("/api/me/dossiers/easy")[0]["matches"] == WINDOW
    for code in codes[-2:]:
        server.query("UPDATE matches SET reason = 'aborted' WHERE room_code = :code", code=code)
    assert host.get("/api/me/dossiers/easy")[0]["matches"] == WINDOW - 1
    assert host.get("/api/me/dossiers/hard") == []


def test_matches_from_before_dossiers_are_found(database):
    engine = make_engine(parse_url(database))
    migrate.migrate(engine, lambda _: None, "0005")
    for sql in [
        "players (id, name, created_at) VALUES ('ada', 'Ada', 0), ('ben', 'Ben', 0)",
        "rooms (code, game, options, pace, created_at, updated_at, revision, practice) VALUES "
        "('A', 'g', '{}', 'live', 0, 0, 0, NULL), ('B', 'g', '{}', 'live', 0, 0, 0, NULL), "
        "('C', 'g', '{}', 'live', 0, 0, 0, '{}')",
        "seats (room_code, seat, player_id, bot) VALUES ('A', 0, 'ada', NULL), ('A', 1, 'ben', NULL), "
        "('B', 0, 'ada', NULL), ('B', 1, NULL, 'easy'), ('C', 0, 'ada', NULL), ('C', 1, NULL, 'easy')",
        "matches (id, room_code, number, rules_version, seed, started_at) VALUES "
        "('a', 'A', 1, 1, '', 1), ('b', 'B', 1, 1, '', 2), ('c', 'C', 1, 1, '', 3)",
    ]:
        query(database, f"INSERT INTO {sql}")
    migrate.migrate(engine, lambda _: None)
    engine.dispose()
    assert query(database, "SELECT * FROM participants ORDER BY match_id, seat") == [
        ("a", 0, "ada", "g", "ben", 1),
        ("a", 1, "ben", "g", "ada", 1),
        ("b", 0, "ada", "g", "easy", 2),
    ]


def test_the_computer_says_what_it_noticed_only_once_the_match_is_over(server):
    host = Guest(server)
    seat = host.sit(host.create(JACK, bot="medium"))
    path = f"/api/rooms/{seat.code}/observations"
    assert host.request("GET", path).status_code == 403
    while not seat.until(lambda me: me.prompt or me.state["result"]).state["result"]:
        prompt = seat.prompt
        laid = prompt["kind"] == "arrange" and {
            "kind": "arrange",
            "suits": prompt["previous"] or prompt["suits"],
        }
        seat.act(laid or seat.random_action())
        seat.until(lambda me, answered=prompt: me.prompt != answered)
    assert "same_path" in [observation["code"] for observation in host.get(path)]
