"""A passphrase, and `facedown admin`."""

import json

from tests.support.seats import Duel, Guest, Socket, watch
from tests.support.server import facedown

PASSPHRASE = "café au lait"


def newcomer(server, **body):
    answer = server.http.post("/api/players", json={"name": "New", **body})
    return Guest(server, token=answer.json()["token"]) if answer.is_success else answer.status_code


def test_a_newcomer_needs_the_passphrase_or_an_invitation(start_server, database):
    server = start_server(database=database, log_level="debug")
    host = Guest(server)
    server.settings["passphrase"] = PASSPHRASE
    server.restart()
    code, against_bot = host.create("strategery"), host.create("strategery", bot="easy")
    refused = [
        {},
        {"passphrase": "tea"},
        {"invitation": "0" * 12},
        {"invitation": "\0"},
        {"invitation": against_bot},
    ]
    assert [newcomer(server, **body) for body in refused] == [403] * 5
    assert newcomer(server, passphrase=" cafe\u0301\u00a0au lait ").create("strategery")

    guest = newcomer(server, invitation=code.lower())
    assert newcomer(server, invitation=code) == 403
    assert guest.join(code) == 1
    assert guest.create("strategery", bot="easy")
    assert guest.request("POST", "/api/rooms", {"game": "strategery"}).status_code == 403
    assert guest.request("POST", "/api/me/passphrase", {"passphrase": "tea"}).status_code == 403
    guest.post("/api/me/passphrase", {"passphrase": PASSPHRASE})
    assert guest.create("strategery")
    assert "au lait" not in server.log


def test_an_invitation_says_what_became_of_it_and_a_lost_answer_can_be_asked_for_again(
    start_server, database
):
    def sign_up(code, key):
        body = {"name": "New", "invitation": code}
        return server.http.post("/api/players", json=body, headers={"Idempotency-Key": key}).json()

    server = start_server(database=database, passphrase=PASSPHRASE)
    host, key = newcomer(server, passphrase=PASSPHRASE), "a-key-that-is-long-enough"
    code, cancelled, guessed = (host.create("strategery") for _ in range(3))
    host.request("DELETE", f"/api/rooms/{cancelled}")
    lost, again = sign_up(code, key), sign_up(code, key)
    assert (again["id"], sign_up(code, key.upper())["reason"]) == (lost["id"], "passphrase_needed")
    assert Guest(server, token=again["token"]).join(code) == 1
    assert [sign_up(each, key)["reason"] for each in (code, cancelled)] == ["seats_taken", "invitation_gone"]
    assert ("token" in sign_up(guessed, "1"), "token" in sign_up(guessed, "1")) == (True, False)
    club = host.post("/api/clubs", {"name": "Club"})["code"]
    assert sign_up(club, key)["id"] != sign_up(club, key)["id"]


def test_only_wrong_guesses_count_and_past_the_limit_a_right_one_tells_nothing(start_server):
    server = start_server(passphrase=PASSPHRASE, rate_limits="on", passphrase_guesses_per_hour=2)
    guests = [newcomer(server, passphrase=PASSPHRASE) for _ in range(3)]
    assert [newcomer(server, passphrase=guess) for guess in ("a", "b", "c", PASSPHRASE)] == [
        403,
        403,
        429,
        429,
    ]
    assert guests[-1].request("POST", "/api/me/passphrase", {"passphrase": PASSPHRASE}).status_code == 429


def test_admin_works_during_play_and_open_sockets_follow(start_server, database):
    def admin(*words):
        run = facedown("admin", *words, "--database", database)
        assert run.returncode == 0, run.stderr
        return run.stdout

    server = start_server(database=database)
    duel = Duel(server, "strategery", names=("Ada", "[red]Rude"))
    ada, rude = json.loads(admin("players", "--json"))
    assert (ada["name"], rude["name"], rude["rooms"], rude["banned"]) == ("Ada", "[red]Rude", 1, False)
    assert admin("rooms").splitlines()[1].endswith("Ada, [red]Rude")

    admin("rename", rude["id"], "Ben")
    duel.seats[0].until(lambda me: me.room["seats"][1]["name"] == "Ben")
    home, _, secret = admin("recover", rude["id"]).split()[-1].partition("/#transfer=")
    assert home == server.url

    def redeem():
        return server.http.post("/api/transfers/redeem", json={"secret": secret})

    admin("ban", rude["id"])
    assert duel.seats[1].closed() == 4401
    assert Socket(server, duel.code).refused("hello", token=duel.guests[1].token) == "forbidden"
    assert (duel.guests[1].request("GET", "/api/me").status_code, redeem().status_code) == (403, 404)
    admin("unban", rude["id"])
    assert redeem().json()["id"] == duel.guests[1].get("/api/me")["id"]

    watcher = watch(server, duel.code)
    admin("remove", f"{server.url}/r/{duel.code}")
    assert (watcher.closed(), duel.seats[0].closed()) == (4404, 4404)
    assert {"players": 2, "rooms": 0, "steps": 0}.items() <= json.loads(admin("stats", "--json")).items()
    assert server.errors() == []


def test_admin_names_what_is_wrong_and_creates_nothing(start_server, tmp_path):
    run = facedown("admin", "stats", "--database", tmp_path / "typo.db")
    assert (run.returncode, "no Facedown database" in run.stderr, list(tmp_path.iterdir())) == (1, True, [])
    run = facedown("admin", "ban", "nobody", "--database", start_server().database)
    assert (run.returncode, run.stderr) == (
        1,
        "No player has that id. `facedown admin players` lists them.\n",
    )
