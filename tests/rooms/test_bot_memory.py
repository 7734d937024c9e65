import json

import pytest

from facedown.engine.bots import REMEMBERED_MATCHES
from tests.support import spied
from tests.support.seats import Guest

PATH = "SCSDCDHSDCD"  # and a heart
SAFE_ROUTE = [4, 6, 9, 11, 12]


def given(server):
    """To the bot, at each prompt since the last call."""
    file = server.folder / spied.GIVEN
    lines = file.read_text().splitlines()
    file.unlink()
    return [json.loads(line) for line in lines]


def answer(seat, action):
    """Then waits for the bot, until this seat has another prompt."""
    prompt = seat.prompt
    seat.act(action)
    seat.until(lambda me: me.prompt and me.prompt != prompt)


def open_with(seat, path):
    answer(seat, {"kind": "arrange", "suits": list(path)})
    answer(seat, {"kind": "reveal", "spaces": [11, 12]})


def route_through(seat, path):
    open_with(seat, path)
    while not seat.state["view"]["runs"]:
        if seat.prompt["kind"] == "throw":
            answer(seat, {"kind": "throw", "aim": None})
        else:
            answer(seat, {"kind": "reveal", "spaces": seat.prompt["spaces"][-2:]})
    return seat.state["view"]["runs"][0]["landed"]


def rematch(seat):
    match = seat.state["match"]
    seat.send("resign")
    seat.until(lambda me: me.state["result"])
    seat.send("rematch")
    seat.until(lambda me: me.state["match"] != match)


def test_medium_remembers_a_path_through_rematches_and_a_restart(start_server, database):
    server = start_server(command=spied.command(), database=database)
    host = Guest(server)
    code = host.create("yukatan-jack", bot="medium")
    seat = host.sit(code)
    assert route_through(seat, PATH) != SAFE_ROUTE
    rematch(seat)
    route_through(seat, PATH)
    rematch(seat)
    server.restart()
    given(server)

    assert route_through(host.sit(code), PATH) == SAFE_ROUTE
    assert given(server)[0]["observations"] == [
        {"code": "same_path", "path": "TTTDTDHTDTDH", "times": 2, "runs": 2}
    ]
    assert server.errors() == []


def test_a_bot_is_given_the_last_few_matches_as_their_seats_were_sent_them(start_server):
    server = start_server(command=spied.command())
    host = Guest(server)
    seat = host.sit(host.create("yukatan-jack", bot="medium"))
    for shift in range(REMEMBERED_MATCHES + 2):
        rematch(seat)
        open_with(seat, PATH[shift:] + PATH[:shift])
    sent = {state["match"]: [] for state in seat.states}
    for state in seat.states:
        sent[state["match"]] += state["events"]
    assert given(server)[-1]["earlier"] == list(sent.values())[-1 - REMEMBERED_MATCHES : -1]


def memories_differ(server):
    """Of two rooms, in each of which the Crypt resigned with other cards face down."""

    def memory(path):
        host = Guest(server)
        seat = host.sit(host.create("yukatan-jack", bot="medium"))
        open_with(seat, path)
        assert not seat.state["view"]["runs"], "the path must stay face down"
        rematch(seat)
        open_with(seat, PATH)
        return given(server)

    one, another = memory("DDDDSSSCCHC"), memory("DDDDHCCSSSC")
    assert one[-1]["earlier"]
    return one != another


def test_a_bot_remembers_no_card_that_stayed_face_down_and_no_other_room(start_server):
    assert not memories_differ(start_server(command=spied.command()))


@pytest.mark.parametrize("leak", ["actions", "other_rooms"])
def test_a_leak_planted_in_the_memory_is_caught(start_server, leak):
    server = start_server(command=spied.command(leak))
    assert memories_differ(server)
    assert server.errors() == []
