"""Playing on from a finished match, and hints."""

import json

import pytest

from facedown.engine.record import read_record, verify
from facedown.engine.types import Mismatch
from facedown.games import GAMES
from facedown.store import snapshots
from tests.support.seats import Duel, Guest, watch


def practise(guest, match, version, seat):
    source = {"match": match, "version": version, "seat": seat}
    socket = guest.sit(guest.post("/api/rooms", {"bot": "easy", "from": source})["code"], history=True)
    assert (socket.room["you"], socket.room["practice"]) == (seat, source)
    return socket


def follow_hints(socket, count):
    for _ in range(count):
        prompt = socket.until(lambda me: me.prompt or me.state["result"]).prompt
        if prompt:
            socket.send("hint")
            hint = socket.expect("hint")
            assert hint["prompt"] == prompt["id"]
            socket.act(hint["action"])
            socket.until(lambda me, prompt=prompt: me.prompt != prompt)
    if not socket.state["result"]:
        socket.send("resign")
    return socket.until(lambda me: me.state["result"]).state["match"]


def finished(server, game, steps=6):
    duel = Duel(server, game)
    duel.play(steps)
    duel.resign()
    return duel.state["match"]


@pytest.mark.parametrize("seat", [0, 1])
def test_practice_goes_on_from_a_step_counts_for_nothing_and_verifies(server, game, seat):
    guest, match = Guest(server), finished(server, game)
    source = server.http.get(f"/api/matches/{match}/replay").json()["steps"]
    # The second is practice from after the first one's start, and the third from before it.
    for version in (4, 6, 2):
        socket = practise(guest, match, version, seat)
        match = follow_hints(socket, 8)
        replay = server.http.get(f"/api/matches/{match}/replay").json()
        assert replay["steps"][: version + 1] == source[: version + 1]
        record, source = read_record(server.http.get(f"/api/matches/{match}/record").content), replay["steps"]
        assert record["practice"] == replay["practice"]
        assert verify(GAMES[game], record) == [
            f"This is practice: the commitment covers only the steps after {version}."
        ]
        assert guest.sit(socket.code).room["series"] == {"wins": [0, 0], "draws": 0}
    assert guest.get("/api/me/results") == []
    assert server.query("SELECT * FROM scores WHERE match_id = :match", match=match) == []
    with pytest.raises(Mismatch, match="practice"):
        verify(GAMES[game], {**record, "practice": record["practice"] * 2})
    socket.send("rematch")
    socket.until(lambda me: me.state["match"] != match)


def test_what_is_still_to_be_drawn_is_shuffled_again(server):
    first = finished(server, "strategery")
    matches = [first, *(practise(Guest(server), first, 3, 0).state["match"] for _ in range(2))]
    query = "SELECT snapshot FROM steps WHERE match_id = :match AND version = 3"
    states = [json.loads(snapshots.unpack(server.query(query, match=each)[0][0]).state) for each in matches]
    piles = [tuple(state.pop("pile")) for state in states]
    assert (len(set(piles)), len(set(map(frozenset, piles)))) == (3, 1)
    assert states[0] == states[1] == states[2]


def test_practice_that_cannot_be_is_refused_by_its_cause(server):
    guest, over, in_play = Guest(server), finished(server, "strategery"), Duel(server, "strategery")

    def ask(match=over, version=1, seat=0, **more):
        body = {"bot": "easy", "from": {"match": match, "version": version, "seat": seat}, **more}
        answer = guest.request("POST", "/api/rooms", body)
        return answer.status_code, answer.json()["message"].split(":")[0]

    assert [ask(match=in_play.state["match"], version=0)[0], ask(match="nothing")[0]] == [403, 404]
    assert [ask(version=7), ask(version=-1), ask(seat=2)] == [
        (422, "version"),
        (422, "from.version"),
        (422, "from.seat"),
    ]
    assert [ask(bot=None), ask(game="yukatan-jack")] == [(422, "bot"), (422, "game")]
    assert ask(options={"hand_size": 5}) == (422, "options")
    assert guest.get("/api/me/rooms") == []


def test_prompts_are_told_only_of_a_finished_match(server):
    duel = Duel(server, "strategery")
    route = f"/api/matches/{duel.state['match']}/prompts/0"
    prompts = [{key: value for key, value in seat.prompt.items() if key != "id"} for seat in duel.seats]
    assert server.http.get(route).status_code == 403
    duel.resign()
    assert server.http.get(route).json() == prompts


def test_a_hint_goes_to_the_player_alone_and_only_against_the_computer(server):
    assert Duel(server, "strategery").seats[0].refused("hint") == "illegal"
    host = Guest(server)
    seat = host.sit(host.create("strategery", bot="easy"))
    watcher = watch(server, seat.code)
    assert watcher.refused("hint") == "forbidden"
    seat.send("hint")
    assert set(seat.expect("hint")["action"]["cards"]) <= set(seat.prompt["cards"])
    assert "hint" not in [message["type"] for message in watcher.drain()]
