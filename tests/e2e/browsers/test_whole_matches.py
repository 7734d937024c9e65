"""A friend in Firefox or WebKit opens an invitation and plays it out, against a host on a bare socket."""

import pytest

from tests.e2e.browsers.player import Player
from tests.e2e.browsers.tabs import firefox, webkit
from tests.e2e.games.strategery.positions import hasty_action
from tests.support.seats import Guest, Socket
from tests.support.server import eventually

# The options that make a match shortest, and how the host plays.
GAMES = {
    "strategery": ({"hand_size": 5}, hasty_action),
    "yukatan-jack": ({"reveals": "once"}, Socket.random_action),
}


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as opened:
        yield opened


def answer_over_a_dropped_link(friend, relay):
    relay.cut()
    friend.wait_for("[data-presence=reconnecting]")
    friend.answer()
    relay.mend()


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_with_a_reload_and_a_dropped_link(tab, game, server, relay):
    options, choose = GAMES[game]
    ada = Guest(server, "Ada")
    code = ada.create(game, options=options)
    host = ada.sit(code)
    friend = Player(tab, f"{relay.url}/r/{code}")
    friend.press(text="^Play$")
    host.reach(0)

    turns = 0
    while not host.state["result"]:
        version = host.state["version"]
        if host.prompt:
            friend.reach(version)
            host.act(choose(host))
        else:
            turns += 1
            if turns == 2:
                friend.reload()
            friend.reach(version)
            if turns == 3:
                answer_over_a_dropped_link(friend, relay)
            else:
                friend.answer()
        host.reach(version + 1)
    host.close()

    assert turns >= 3
    friend.reach(host.state["version"])
    verdict = {None: "A draw", 0: "Ada wins", 1: "You win"}[host.state["result"]["winner"]]
    assert eventually(lambda: friend.read("[aria-label=Result] h2")) == [verdict]
    assert friend.faults() == []
