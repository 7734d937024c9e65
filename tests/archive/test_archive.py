"""What each release stored must open, resume, replay and verify in this one."""

import json
import shutil
from importlib.metadata import version
from pathlib import Path
from random import Random

import pytest

from facedown.games import GAMES
from tests.contract.reviews import check_review
from tests.games.yukatan_jack.scripted import scoreless
from tests.support.seats import Duel, Guest
from tests.support.server import Server, facedown, query, review_of

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/seen.json"))
ROOMS = [
    pytest.param(release, name, seen, id=f"{release.name}-{name}")
    for release in RELEASES
    for name, seen in json.loads((release / "seen.json").read_text(encoding="utf-8")).items()
]


def holds(new, old):
    """A later release may add fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture(scope="module")
def server_of(tmp_path_factory):
    servers = {}

    def start(release):
        if release not in servers:
            folder = tmp_path_factory.mktemp("archive")
            shutil.copy(release / "facedown.sqlite", folder / "facedown.db")
            servers[release] = Server(folder).start()
        return servers[release]

    yield start
    for server in servers.values():
        server.stop()
        assert server.errors() == []


def test_this_release_is_in_the_archive():
    assert version("facedown") in [release.name for release in RELEASES]


@pytest.mark.parametrize(("release", "name", "seen"), ROOMS)
def test_a_stored_room_opens_as_it_was_and_goes_on(server_of, release, name, seen, tmp_path):
    server = server_of(release)
    guests = [Guest(server, token=token) for token in seen["tokens"]]
    if len(guests) == 1:
        seat = guests[0].sit(seen["code"])
        assert holds(seat.prompt, seen["states"][0]["prompt"])
        assert seat.reach(1)["waiting"] == [True, False]
        return

    duel = Duel.resumed(guests, seen["code"], history=True)
    assert holds(duel.seats[0].room, seen["room"])
    assert holds([seat.state for seat in duel.seats], seen["states"])
    line = {"type": "chat", "seat": 0, "name": "Zoë", "text": "Again? 🂡"}
    assert holds(duel.seats[0].messages[1]["chat"], [line])
    assert duel.seats[0].room["seen"] == [True, True]

    result, route = duel.play(), f"/api/matches/{seen['room']['match']}"
    replay = server.http.get(f"{route}/replay").json()
    assert replay["result"] == result
    then = replay["steps"][seen["states"][0]["version"]]
    assert holds(then["views"], [state["view"] for state in seen["states"]])

    record = server.http.get(f"{route}/record")
    (tmp_path / "now.json").write_bytes(record.content)
    assert facedown("verify", tmp_path / "now.json").returncode == 0
    if seen["states"][0]["result"]:
        assert facedown("verify", release / f"{name}.json").returncode == 0
        assert holds(record.json(), json.loads((release / f"{name}.json").read_bytes()))
    if result["reason"] == "resigned":
        review = review_of(server, replay["id"])
        check_review(GAMES[seen["room"]["game"]], replay["steps"], review)


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda release: release.name)
def test_a_stored_club_and_its_members_ways_in_are_as_they_were(server_of, release):
    server, seen = server_of(release), json.loads((release / "member.json").read_bytes())
    member = Guest(server, token=seen["token"])
    for route, answer in seen["answers"].items():
        assert holds(member.get(route), answer), route
    me = member.get("/api/me")
    assert server.http.get("/api/me", headers={"Cookie": seen["cookie"]}).json() == me
    assert holds(server.http.post("/api/transfers/redeem", json={"secret": seen["recovery"]}).json(), me)
    assert member.sit(seen["practice"]).room["practice"]


def test_a_match_ends_under_the_rules_that_it_began_with_and_its_rematch_under_the_latest(
    start_server, tmp_path
):
    release = RELEASES[0]
    seen = json.loads((release / "seen.json").read_bytes())["jack-in-play"]
    shutil.copy(release / "facedown.sqlite", tmp_path / "facedown.db")
    server = start_server()
    duel = Duel.resumed([Guest(server, token=token) for token in seen["tokens"]], seen["code"])

    def verified():
        record = server.http.get(f"/api/matches/{duel.state['match']}/record")
        (tmp_path / "record.json").write_bytes(record.content)
        run = facedown("verify", tmp_path / "record.json")
        assert run.returncode == 0
        return run.stdout

    # With these seeds, the totals are level past the run at which version 2 stops.
    random = Random(6)
    while (view := duel.state["view"])["run"] <= 16:
        assert not duel.state["result"]
        version, behind = duel.state["version"], view["scores"][view["jack"]] < max(view["scores"])
        duel.mover.act(duel.mover.random_action(random) if behind else scoreless(duel.mover.prompt))
        duel.settle(version + 1)
    result = duel.play(random=random)
    replay = server.http.get(f"/api/matches/{duel.state['match']}/replay").json()
    assert (replay["result"], replay["steps"][-1]["views"][0]) == (result, duel.state["view"])
    assert "rules version 1: seat" in verified()

    for seat in duel.seats:
        seat.send("rematch")
    for seat in duel.seats:
        seat.until(lambda me: me.state["match"] != replay["id"])
    duel.resign()
    assert "rules version 2" in verified()


def test_a_finished_tournament_keeps_its_ranks_and_a_club_whose_organiser_was_banned_gets_another(
    start_server, tmp_path
):
    shutil.copy(RELEASES[1] / "facedown.sqlite", database := tmp_path / "facedown.db")
    query(database, "UPDATE tournaments SET rounds = 1")
    query(database, "UPDATE pairings SET winner = 0 WHERE reason = 'bye'")
    query(
        database,
        "UPDATE players SET banned_at = 1 WHERE id IN (SELECT player_id FROM members WHERE organiser)",
    )
    server = start_server()
    [(code,)] = server.query("SELECT code FROM clubs")
    club = server.http.get(f"/api/clubs/{code}").json()
    # Under today's rule, the bye would add a point to its holder's tie-break, and put them first.
    assert [(row["rank"], row["tiebreak"], row["wins"]) for row in club["tournament"]["standings"]] == [
        (1, 0, 1),
        (2, 0, 0),
        (3, 1, 0),
    ]
    assert [member["organiser"] for member in club["members"]] == [True, False]
