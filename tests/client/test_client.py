import logging
import re
import sqlite3
import subprocess
import sys
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from random import Random
from threading import Thread

import pytest

from facedown.client import FacedownError, Player
from facedown.games import GAMES
from tests.support.seats import Guest
from tests.support.server import PATIENCE, Server, eventually, free_port

JACK = "yukatan-jack"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("client"), root_path="/games") as running:
        yield running


class Chooser:
    """Plays at random. `before[n]` is called before its nth answer."""

    def __init__(self, game=JACK, before=None):
        self.game, self.before = game, before or {}
        self.random, self.prompts = Random(1), []

    def __call__(self, state):
        self.before.get(len(self.prompts), lambda: None)()
        self.prompts.append(state["prompt"]["id"])
        self.match = state["match"]
        return GAMES[self.game].random_action(state["prompt"], self.random)

    def check_each_was_played_once(self, server, seat):
        steps = server.http.get(f"/api/matches/{self.match}").json()["record"]["steps"]
        assert len(set(self.prompts)) == len(self.prompts) == sum(step["seat"] == seat for step in steps)


def meanwhile(work):
    """In a daemon thread, so that a failing test can end."""
    future = Future()

    def run():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


def duel(server, choosers, game=JACK):
    """Returns the result that both sides got."""
    home = Player.sign_in(server.url, "Host").create_room(game)
    hosted = meanwhile(lambda: home.play(choosers[0]))
    result = Player.sign_in(home.url, "Guest").join(home.url).play(choosers[1])
    assert hosted.result(PATIENCE) == result
    for seat, chooser in enumerate(choosers):
        chooser.check_each_was_played_once(server, seat)
    return result


@pytest.mark.parametrize("game", GAMES)
def test_two_bots_play_a_match_from_a_link_under_a_sub_path(server, game):
    assert duel(server, [Chooser(game), Chooser(game)], game)["reason"] in ("score", "eliminated", "quiet")


def test_a_kept_token_and_a_code_in_any_case_give_the_same_seat_again(server):
    player = Player.sign_in(f"{server.url}/", "Host")
    room = player.create_room(JACK, options={"reveals": "once"}, clock={"seconds": 600, "increment": 5})
    again = Player(server.url, player.token).join(room.code.swapcase())
    assert (again.code, again.seat, again.game, again.options["reveals"]) == (room.code, 0, JACK, "once")
    assert again.url == room.url
    assert player.token not in repr(room) + repr(player)


def test_a_rematch_is_another_match_in_the_same_room(server):
    room = Player.sign_in(server.url, "Host").create_room(JACK, bot="easy")
    first, second = Chooser(), Chooser()
    result = room.play(first)
    assert room.play(second) == result and not second.prompts
    room.rematch(second)
    assert second.match != first.match
    second.check_each_was_played_once(server, 0)


def test_play_goes_on_after_the_server_is_killed(start_server):
    server = start_server(process=True)
    assert duel(server, [Chooser(before={2: server.restart}), Chooser()])["reason"] == "score"


def test_an_action_that_was_not_saved_is_sent_again(start_server, caplog):
    server = start_server()
    with closing(sqlite3.connect(server.database, PATIENCE, check_same_thread=False)) as lock:

        def unlock_once_refused():
            eventually(lambda: "unavailable" in caplog.text)
            lock.rollback()

        def lock_database():
            lock.execute("BEGIN IMMEDIATE")
            unlocking.append(meanwhile(unlock_once_refused))

        unlocking = []
        with caplog.at_level(logging.WARNING, "facedown.client"):
            duel(server, [Chooser(before={2: lock_database}), Chooser()])
        unlocking[0].result()
    assert "connection" not in caplog.text


def test_a_fast_bot_waits_out_the_rate_limit(start_server, caplog):
    server = start_server(rate_limits="on", messages_per_second=1)
    room = Player.sign_in(server.url, "Hasty").create_room("strategery", bot="easy")
    chooser = Chooser("strategery")

    def choose(state):
        if "rate_limited" in caplog.text:
            raise InterruptedError  # an OSError, which must not pass for a lost connection
        return chooser(state)

    with pytest.raises(InterruptedError):
        room.play(choose)
    assert len(set(chooser.prompts)) == len(chooser.prompts) > 4


def test_an_illegal_action_raises_and_leaves_the_prompt_open(server):
    room = Player.sign_in(server.url, "Host").create_room("strategery", bot="easy")
    with pytest.raises(FacedownError) as refusal:
        room.play(lambda state: {"kind": "pass"})
    assert refusal.value.code == "illegal"
    assert room.play(Chooser("strategery"))["reason"] in ("eliminated", "quiet")


def test_refusals_carry_the_protocols_code(server):
    player = Player.sign_in(server.url, "Host")
    full = Guest(server).create(JACK, bot="easy")
    for code, attempt in [
        ("invalid", lambda: Player.sign_in(server.url, "")),
        ("invalid", lambda: player.create_room(JACK, options={"jokers": True})),
        ("unauthorized", lambda: Player(server.url, "forgotten").create_room(JACK)),
        ("not_found", lambda: player.join("NOSUCHROOM")),
        ("full", lambda: player.join(full)),
    ]:
        with pytest.raises(FacedownError) as refusal:
            attempt()
        assert refusal.value.code == code and refusal.value.message
    with pytest.raises(FacedownError) as refusal:
        Player.sign_in(server.url, "")
    assert (refusal.value.reason, refusal.value.values) == ("text_length", {"most": 32, "length": 0})
    with pytest.raises(ValueError, match="http://"):
        Player.sign_in("localhost:8000", "Host")


def test_it_gives_up_when_patience_runs_out(start_server):
    with pytest.raises(FacedownError, match="unavailable: Can't reach"):
        Player.sign_in(f"http://127.0.0.1:{free_port()}", "Host", patience=0.3)
    server = start_server(process=True)
    room = Player.sign_in(server.url, "Host", patience=0.3).create_room("strategery", bot="easy")
    with pytest.raises(FacedownError, match="unavailable: Lost the connection"):
        room.play(Chooser("strategery", before={1: server.kill}))


def test_the_bot_in_the_docs_plays_a_computer_and_an_invitation_with_rematches(start_server, tmp_path):
    server = start_server(process=True)
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text()
    script = tmp_path / "magpie.py"
    script.write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])

    output = subprocess.check_output([sys.executable, script, server.url], text=True, timeout=300)
    assert re.search(r"^(Won|Drew|Lost): (eliminated|quiet)$", output, re.MULTILINE)

    room = Player.sign_in(server.url, "Host").create_room("strategery")
    with subprocess.Popen([sys.executable, script, room.url], stdout=subprocess.PIPE, text=True) as bot:
        try:
            assert bot.stdout.readline().startswith("Watch at")
            for play in (room.play, room.rematch):
                result = play(Chooser("strategery"))
                assert bot.stdout.readline().startswith({0: "Lost", 1: "Won", None: "Drew"}[result["winner"]])
                if play == room.play:
                    server.restart()
        finally:
            bot.kill()
    seen = server.http.get(f"/api/rooms/{room.code}").json()
    assert seen["seats"][1]["declared_bot"] and seen["offers"]["rematch"] is None


def test_a_bot_offers_declines_claims_and_resigns(start_server):
    server = start_server(claim_after=1)
    room = Player.sign_in(server.url, "Host").create_room("strategery")
    other = Player.sign_in(server.url, "Guest").join(room.url)
    room.offer_draw()
    assert (other.offered(), room.offered()) == (["draw"], [])
    other.decline("draw")
    assert other.offered() == []
    other.offer_draw()
    assert room.play(Chooser("strategery", before={0: room.offer_draw}))["reason"] == "agreed"

    rematch = meanwhile(lambda: other.rematch(Chooser("strategery", before={1: other.resign})))
    assert (
        room.rematch(Chooser("strategery")) == rematch.result(PATIENCE) == {"winner": 0, "reason": "resigned"}
    )
    with pytest.raises(FacedownError, match="The match is over"):
        room.claim()

    unmet = Player.sign_in(server.url, "Host").create_room("strategery")
    Guest(server).join(unmet.code)
    unmet.claim()
    assert unmet.play(Chooser())["reason"] == "aborted"
