"""Reviewing at the table, the room that follows, series and head starts."""

import pytest

from facedown.engine.record import read_record, verify
from facedown.games import GAMES
from facedown.games.yukatan_jack import GAME
from tests.support.clubs import Club, status
from tests.support.seats import Duel, Guest


def finished(server, game="strategery", steps=6, **terms):
    duel = Duel(server, game, **terms)
    duel.play(steps)
    duel.resign(1)
    return duel


def room(duel):
    return duel.guests[0].get(f"/api/rooms/{duel.code}")


def test_a_position_that_is_shown_reaches_every_socket_and_outlives_a_restart(start_server):
    server = start_server()
    duel = finished(server)
    watcher, match = Guest(server).sit(duel.code), duel.state["match"]
    duel.seats[1].send("show", match=match, version=3, seen_by=0, point="c2")
    shown = {"seat": 1, "match": match, "version": 3, "seen_by": 0, "point": "c2"}
    for socket in (*duel.seats, watcher):
        assert socket.expect("showing") == {"type": "showing", **shown}
    assert watcher.refused("show", match=match, version=1) == "forbidden"
    server.restart()
    assert room(duel)["showing"] == shown


def test_the_room_says_who_has_the_review_open(start_server):
    server = start_server()
    duel = finished(server)
    for seat, value, both in [(1, True, [False, True]), (0, True, [True, True]), (1, False, [True, False])]:
        duel.seats[seat].send("reviewing", value=value)
        duel.seats[1 - seat].until(lambda me, both=both: me.room["reviewing"] == both)
    server.restart()
    assert room(duel)["reviewing"] == [True, False]


def test_only_a_finished_match_of_this_room_can_be_shown(server):
    duel, other, playing = finished(server), finished(server), Duel(server, "strategery")
    assert playing.seats[0].refused("show", match=playing.state["match"], version=0) == "forbidden"
    assert duel.seats[0].refused("show", match=other.state["match"], version=0) == "forbidden"
    assert duel.seats[0].refused("show", match=duel.state["match"], version=8) == "invalid"
    assert room(duel)["showing"] is None


def test_a_quick_phrase_keeps_its_key(server):
    duel = Duel(server, "strategery")
    duel.seats[0].send("chat", phrase="good_luck")
    heard = duel.seats[1].expect("chat")
    assert (heard["phrase"], heard["text"]) == ("good_luck", "Good luck!")
    assert (
        server.query("SELECT phrase FROM chat WHERE room_code = :code", code=duel.code)[0][0] == "good_luck"
    )
    for fields in ({}, {"phrase": "gg"}, {"phrase": "oops", "text": "Oops!"}):
        assert duel.seats[0].refused("chat", **fields) == "invalid"


def test_the_next_room_is_kept_for_the_opponent(server):
    duel, stranger = finished(server), Guest(server)
    ada, ben = duel.guests
    assert status(stranger, "POST", "/api/rooms", {"game": "strategery", "follows": duel.code}) == 403
    code = ben.create("yukatan-jack", follows=duel.code, first_to=2)
    assert duel.seats[0].until(lambda me: me.room["next"]).room["next"] == {"code": code, "seat": 1}
    assert [each["offer"] for each in ada.get("/api/me/rooms") if each["code"] == duel.code] == ["rematch"]
    assert status(stranger, "POST", f"/api/rooms/{code}/join") == 403
    assert [ada.post(f"/api/rooms/{code}/join")["seat"] for _ in range(2)] == [1, 1]
    assert duel.seats[1].until(lambda me: me.room["next_taken"])
    assert ada.get(f"/api/rooms/{code}")["follows"] == duel.code


def test_a_room_is_offered_only_after_a_match_and_can_be_declined_replaced_or_cancelled(server):
    playing, duel = Duel(server, "strategery"), finished(server)
    ada, ben = duel.guests
    assert (
        status(playing.guests[0], "POST", "/api/rooms", {"game": "strategery", "follows": playing.code})
        == 409
    )
    replaced, declined = (ada.create("strategery", follows=duel.code) for _ in range(2))
    duel.seats[1].until(lambda me: me.room["next"] == {"code": declined, "seat": 0}).send(
        "decline", offer="next"
    )
    duel.seats[1].until(lambda me: me.room["next"] is None)
    assert [status(ben, "POST", f"/api/rooms/{code}/join") for code in (replaced, declined)] == [409, 409]
    assert [each["code"] for each in ada.get("/api/me/rooms")] == [duel.code]
    assert status(ada, "DELETE", f"/api/rooms/{ada.create('strategery', follows=duel.code)}") == 204
    assert room(duel)["next"] is None


@pytest.mark.parametrize("seat", [0, 1])
def test_two_play_on_from_a_position_in_either_seats_and_a_rematch_returns_to_it(server, seat):
    duel = finished(server)
    ada, ben = duel.guests
    source = {"match": duel.state["match"], "version": 4, "seat": seat}
    code = ada.post("/api/rooms", {"follows": duel.code, "from": source})["code"]
    assert ada.get(f"/api/rooms/{code}")["you"] == seat
    assert ben.post(f"/api/rooms/{code}/join")["seat"] == 1 - seat
    board = ada.get(f"/api/matches/{source['match']}/replay")["steps"][4]["open"]["board"]
    practice = Duel.resumed([ben, ada] if seat else [ada, ben], code)
    for _ in range(2):
        assert (practice.state["version"], practice.state["view"]["board"]) == (4, board)
        practice.play(2)
        practice.resign(0)
        verify(
            GAMES["strategery"],
            read_record(ada.request("GET", f"/api/matches/{practice.state['match']}/record").content),
        )
        for each in practice.seats:
            each.send("rematch")
        for each in practice.seats:
            each.until(lambda me: not me.state["result"])
    assert room(practice)["series"]["wins"] == [0, 0]


def test_a_series_ends_when_a_seat_has_its_wins(server):
    duel = finished(server, steps=0, first_to=2)
    assert room(duel)["series"] == {"wins": [1, 0], "draws": 0, "first_to": 2, "winner": None}
    for each in duel.seats:
        each.send("rematch")
    for each in duel.seats:
        each.until(lambda me: not me.state["result"] and me.room["begun"])
    duel.resign(1)
    assert room(duel)["series"] == {"wins": [2, 0], "draws": 0, "first_to": 2, "winner": 0}
    assert duel.seats[1].refused("rematch") == "illegal"


def test_a_head_start_is_in_the_view_and_the_list_and_in_no_club(server):
    duel = Duel(server, "yukatan-jack", options={"head_start": [0, 3]})
    assert duel.state["view"]["scores"] == duel.guests[0].get("/api/me/rooms")[0]["scores"] == [0, 3]
    club = Club(server)
    for game, options in (("yukatan-jack", {"head_start": [1, 0]}), ("strategery", {"hand_sizes": [9, 10]})):
        for route in ("challenges", "tournaments"):
            answer = club.organiser.request(
                "POST", f"{club.route}/{route}", {"game": game, "options": options}
            )
            assert answer.json()["code"] == "invalid"
    assert club.challenge(0, options={"even_hands": True, "hand_sizes": None})


def test_a_retry_is_weighed_by_the_reviews_judge(server):
    duel = Duel(server, "yukatan-jack")
    seat, prompt = duel.state["view"]["turn"], duel.mover.prompt
    duel.play(1)
    duel.resign(0)
    ada, route = duel.guests[0], f"/api/matches/{duel.state['match']}/prompts/0"
    order = sorted(prompt["suits"], key="DHSC".index)
    rich = dict(zip((1, 3, 5, 8, 2, 4, 6, 7, 9, 10, 11), order, strict=True))
    retry = {"seat": seat, "action": {"kind": "arrange", "suits": [rich[space] for space in sorted(rich)]}}
    view = ada.get(f"/api/matches/{duel.state['match']}/replay")["steps"][0]["views"][seat]
    judged = GAME.weigh(GAME.options_type(), view, seat, retry["action"])
    assert ada.post(route, retry)["loss"] == pytest.approx(judged.loss, abs=1e-4)
    assert status(ada, "POST", route, {**retry, "seat": 1 - seat}) == 409
    assert [
        each.get(f"/api/matches/{duel.state['match']}/replay")["you"]
        for each in (*duel.guests, Guest(server))
    ] == [0, 1, None]
