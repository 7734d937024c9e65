import hashlib
import json

from pydantic import TypeAdapter

from facedown.engine.record import read_record, verify
from facedown.games import GAMES
from facedown.protocol.server_messages import ServerMessage
from tests.support.seats import Duel, Guest, watch


def test_a_whole_match_reaches_every_socket_and_is_stored_as_it_was_seen(server, game):
    duel = Duel(server, game)
    watcher = watch(server, duel.code)
    result = duel.play()
    match, last = duel.state["match"], duel.state["version"]
    watcher.reach(last)

    seen = [socket.states for socket in (*duel.seats, watcher)]
    for states in seen:
        assert [state["version"] for state in states] == list(range(last + 1))
        assert [state["events"] for state in states] == [state["events"] for state in seen[0]]
        assert (states[-1]["result"], states[-1]["prompt"]) == (result, None)
    for text in duel.seats[0].texts:
        TypeAdapter(ServerMessage).validate_json(text, strict=True)

    replay = server.http.get(f"/api/matches/{match}/replay").json()
    for seat in (0, 1):
        assert [step["views"][seat] for step in replay["steps"]] == [state["view"] for state in seen[seat]]
    record = server.http.get(f"/api/matches/{match}").json()["record"]
    assert hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest() == watcher.room["commitment"]
    assert [step["events"] for step in record["steps"]] == [state["events"] for state in seen[0][1:]]
    assert verify(GAMES[game], read_record(server.http.get(f"/api/matches/{match}/record").content)) == []


def test_a_host_can_query_matches_steps_and_each_runs_score(server):
    duel = Duel(server, "yukatan-jack")
    result = duel.play()
    match, runs = duel.state["match"], duel.state["view"]["runs"]
    scores = server.query(
        "SELECT round, seat, points FROM scores WHERE match_id = :m ORDER BY round", m=match
    )
    assert scores == [(number, run["jack"], run["score"]) for number, run in enumerate(runs, 1)]
    assert server.query("SELECT winner, reason FROM matches WHERE id = :m", m=match) == [
        (result["winner"], "score")
    ]
    [(action,)] = server.query("SELECT action FROM steps WHERE match_id = :m AND version = 1", m=match)
    assert json.loads(action)["kind"] == "arrange"


def test_a_prompt_is_answered_once(server, game):
    duel = Duel(server, game)
    mover = duel.mover
    action = mover.random_action()
    mover.act(action)
    mover.act(action)
    assert mover.expect("error")["code"] == "stale"
    assert duel.guests[0].sit(duel.code).state["version"] == 1


def test_both_set_up_rows_are_accepted_when_sent_at_once(server):
    for _ in range(5):
        duel = Duel(server, "strategery")
        for seat in duel.seats:
            seat.act()
        assert [state["view"]["phase"] for state in duel.settle(2)] == ["move", "move"]


def test_a_refused_action_changes_nothing(server):
    duel = Duel(server, "yukatan-jack")
    mover, waiter = duel.mover, duel.waiter
    before, prompt, good = mover.state, mover.prompt["id"], mover.random_action()
    assert waiter.refused("act", prompt=prompt, action=good) == "stale"
    assert mover.refused("act", prompt="other", action=good) == "stale"
    assert mover.refused("act", prompt=prompt, action={"kind": "arrange", "suits": ["D"] * 11}) == "illegal"
    assert mover.refused("act", prompt=prompt, action={"kind": "move", "steps": 1}) == "illegal"
    for action in ({"kind": "arrange"}, {"kind": "claim"}, None, [], "arrange"):
        assert mover.refused("act", prompt=prompt, action=action) == "invalid"
    assert [message for message in waiter.drain() if message["type"] != "room"] == []
    assert duel.guests[duel.seats.index(mover)].sit(duel.code).state == before


def test_a_move_made_during_a_drop_shows_on_reconnecting(server, game):
    duel = Duel(server, game)
    mover, away = duel.mover, duel.seats.index(duel.waiter)
    duel.waiter.close()
    mover.act()
    mover.reach(1)
    back = duel.guests[away].sit(duel.code, history=True)
    assert [message["type"] for message in back.messages] == ["room", "history", "state"]
    assert (back.state["version"], back.state["events"]) == (1, [])
    assert back.messages[1]["events"][1] == mover.state["events"]


def test_no_route_opens_a_match_that_is_still_in_play(server, game):
    duel = Duel(server, game)
    duel.play(3)
    match = duel.state["match"]
    [(seed,)] = server.query("SELECT seed FROM matches WHERE id = :m", m=match)
    routes = [
        path for path, methods in server.http.get("/openapi.json").json()["paths"].items() if "get" in methods
    ]
    other = duel.guests[1].get("/api/me")["id"]
    parts = {"id": match, "code": duel.code, "key": game, "version": 1, "opponent": other, "player": other}
    answers = {
        route: duel.guests[0].request("GET", route.format(**parts))
        for route in [*routes, "/m/{id}", "/r/{code}"]
    }
    for text in [answer.text for answer in answers.values()] + duel.seats[0].texts:
        assert bytes(seed).hex() not in text
        assert '"steps":[{' not in text
    for part in ("record", "replay", "review"):
        assert answers[f"/api/matches/{{id}}/{part}"].json()["code"] == "forbidden"
    shown = answers["/api/matches/{id}"].json()
    assert (shown["result"], shown["record"]) == (None, None)
    assert shown["commitment"] == hashlib.sha256(seed).hexdigest()


def test_my_tables_and_results(server):
    duel = Duel(server, "strategery", names=("Ada", "Bo"))
    duel.resign(1)
    ada, bo = duel.guests
    unjoined, playing = ada.create("yukatan-jack"), bo.create("strategery")
    ada.join(playing)

    listed = ada.get("/api/me/rooms")
    assert [(room["code"], room["your_turn"], room["seat"]) for room in listed] == [
        (playing, True, 1),
        (unjoined, False, 0),
        (duel.code, False, 0),
    ]
    assert [room["opponent"] and room["opponent"]["name"] for room in listed] == ["Bo", None, "Bo"]
    assert listed[2]["result"] == {"winner": 0, "reason": "resigned"}
    [rivalry] = bo.get("/api/me/results")
    assert (rivalry["opponent"]["name"], rivalry["wins"], rivalry["losses"], rivalry["draws"]) == (
        "Ada",
        0,
        1,
        0,
    )
    assert [match["id"] for match in rivalry["matches"]] == [duel.state["match"]]
    assert Guest(server).get("/api/me/rooms") == []
