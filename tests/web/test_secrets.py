import re
import sqlite3
from dataclasses import replace
from pathlib import Path

import pytest

from facedown.domain import position
from facedown.domain.models import Snapshot
from facedown.engine.chance import Chance
from facedown.games import GAMES
from facedown.store import snapshots
from tests.support import rigged
from tests.support.seats import Duel, Socket, watch


def masked(duel, texts):
    """Without the ids, and the countdown that runs until both players have connected."""
    texts = [re.sub(r'"claim_in":\[.*?]', "COUNTDOWN", text) for text in texts]
    return [text.replace(duel.code, "CODE").replace(duel.state["match"], "MATCH") for text in texts]


def all_that_is_told(server, duel, seat):
    """To a player and a watcher who come now: on connecting, in an error and over HTTP."""
    texts = []
    for socket in (duel.guests[seat].sit(duel.code, history=True), watch(server, duel.code, history=True)):
        socket.refused("act", prompt="guess", action={"kind": "move", "steps": 4, "from": "a1", "to": "a2"})
        texts += [text for text in socket.texts if '"type":"room"' not in text]
    _, *greeting = duel.guests[seat].post(f"/api/rooms/{duel.code}/join?greeting=true")["greeting"]
    return [*texts, str(greeting), server.http.get(f"/api/matches/{duel.state['match']}").text]


def test_two_paths_that_differ_only_face_down_send_jack_and_a_watcher_the_same_bytes(start_server):
    server = start_server(command=rigged.COMMAND)

    def play(hidden_order):
        duel = Duel(server, "yukatan-jack")
        crypt, jack, watcher = duel.mover, duel.waiter, watch(server, duel.code)
        suits = sorted(crypt.prompt["suits"], key="DHSC".index)
        # Jack lands on 1, 3 and 5, which are safe; 2, 4, 6 and 7 are turned up; 8 to 11 stay hidden.
        safe, rest = suits[:5], suits[5:]
        path = [*safe, *rest[:2], *hidden_order(rest[2:])]
        script = [
            (crypt, {"kind": "arrange", "suits": path}),
            (crypt, {"kind": "reveal", "spaces": [1, 2]}),
            (jack, {"kind": "move", "steps": 1}),
            (crypt, {"kind": "reveal", "spaces": [3, 4]}),
            (jack, {"kind": "move", "steps": 2}),
            (crypt, {"kind": "reveal", "spaces": [6, 7]}),
            (jack, {"kind": "move", "steps": 2}),
        ]
        for version, (seat, action) in enumerate(script, 1):
            seat.act(action)
            duel.settle(version)
        watcher.reach(len(script))
        texts = jack.texts + watcher.texts + all_that_is_told(server, duel, duel.seats.index(jack))
        return masked(duel, texts), crypt.state["view"]

    (told, known), (told_again, known_again) = play(list), play(reversed)
    assert known != known_again
    assert told == told_again


def test_two_set_up_rows_look_the_same_until_both_are_down(start_server):
    server = start_server(command=rigged.COMMAND)

    def play(five):
        duel = Duel(server, "strategery")
        watcher = watch(server, duel.code)
        duel.seats[0].act({"kind": "setup", "cards": five(duel.seats[0].prompt["cards"])})
        duel.settle(1)
        watcher.reach(1)
        texts = duel.seats[1].texts + watcher.texts + all_that_is_told(server, duel, 1)
        return masked(duel, texts), duel.state["view"]

    (told, known), (told_again, known_again) = (
        play(lambda cards: cards[:5]),
        play(lambda cards: cards[:-6:-1]),
    )
    assert known != known_again
    assert told == told_again


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_state_handed_over_as_a_view_is_never_written(game):
    state, _ = game.start(game.options_type(), Chance(rigged.SEED, 0))
    careless = replace(game, view=lambda state, viewer: state)
    with pytest.raises(TypeError, match="not JSON serializable: State"):
        position.Position.of(careless, state)


def test_no_token_or_secret_is_logged_or_stored_in_the_clear(start_server):
    server = start_server(command=rigged.COMMAND, log_level="debug")
    duel = Duel(server, "strategery")
    duel.play(4)
    token, link = duel.guests[0].token, duel.guests[0].post("/api/me/transfers")["secret"]
    duel.seats[0].refused("nonsense", token=token)
    Socket(server, duel.code).refused("hello", token=f"{token}x")
    server.http.get(f"/r/{duel.code}")
    # A room that can't be loaded makes the server log an exception whose words quote the state.
    server.stop()
    with sqlite3.connect(server.database) as connection:
        broken = snapshots.pack(Snapshot(b'{"hand":"SECRET-CARD"}', b"{}", b"{}", b"{}"))
        connection.execute("UPDATE steps SET snapshot = ?", [broken])
    server.start()
    assert server.http.get(f"/api/rooms/{duel.code}").status_code == 503

    assert '"route": "/api/rooms/{code}/join"' in server.log
    assert "ValidationError" in server.log
    for secret in (token, link, duel.code, rigged.SEED.hex(), "SECRET-CARD"):
        assert secret not in server.log
    stored = b"".join(file.read_bytes() for file in server.folder.glob("facedown.db*"))
    assert token.encode() not in stored
    assert link.encode() not in stored
    assert Path(server.database).stat().st_mode & 0o077 == 0
