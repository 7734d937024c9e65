"""A friend in Firefox or WebKit opens an invitation, and plays against a host on a bare socket."""

import pytest

from tests.e2e.browsers.player import Player
from tests.e2e.browsers.tabs import firefox, webkit
from tests.e2e.games.strategery.positions import hasty_action
from tests.e2e.games.yukatan_jack.positions import shortest_step
from tests.support.seats import Duel, Guest
from tests.support.server import eventually

# The options, how the host plays, and the kinds of prompt.
GAMES = {
    "strategery": ({}, hasty_action, {"setup", "move", "place"}),
    "yukatan-jack": ({"reveals": "once"}, shortest_step, {"arrange", "reveal", "move", "throw"}),
}


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as opened:
        yield opened


def answer_over_a_dropped_link(friend, relay):
    relay.cut()
    friend.wait_for("[data-presence=reconnecting]")
    kind = friend.answer()
    relay.mend()
    return kind


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_with_a_reload_and_a_dropped_link(tab, game, server, relay):
    """After each kind of prompt, the friend finishes on another device, and the page follows."""
    options, choose, kinds = GAMES[game]
    ada = Guest(server, "Ada")
    code = ada.create(game, options=options)
    host = ada.sit(code)
    friend = Player(tab, f"{relay.url}/r/{code}")
    friend.press(text="^Play$")
    host.reach(0)

    answered = []
    while not host.state["result"] and (len(answered) < 3 or set(answered) != kinds):
        version = host.state["version"]
        if len(answered) == 1 and not host.prompt:
            friend.reload()
        friend.reach(version)
        if host.prompt:
            host.act(choose(host))
        else:
            answered.append(
                answer_over_a_dropped_link(friend, relay) if len(answered) == 2 else friend.answer()
            )
        host.reach(version + 1)
    assert len(answered) >= 3

    redeemed = server.http.post("/api/transfers/redeem", json={"secret": friend.private_link_secret()})
    duel = Duel.resumed([ada, Guest(server, token=redeemed.json()["token"])], code)
    while not duel.state["result"]:
        version = duel.state["version"]
        duel.mover.act(choose(duel.mover))
        duel.settle(version + 1)
    host.reach(duel.state["version"])
    for socket in (host, duel):
        socket.close()

    friend.reach(host.state["version"])
    verdict = {None: "A draw", 0: "Ada wins", 1: "You win"}[host.state["result"]["winner"]]
    assert eventually(lambda: friend.read("[aria-label=Result] h2")) == [verdict]
    assert friend.faults() == []
