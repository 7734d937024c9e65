"""Times a dossier after 10 matches and after 1,000, each in a room of its own: `python -m bench.dossier`."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from bench.load.history import copy_rows
from bench.load.processes import Target, facedown
from facedown.client import Action, Player, State
from facedown.engine.game import AnyGame
from facedown.games import GAMES

REAL = 10
MANY = 1000
REQUESTS = 100

# The player stays the same in every copy.
_IDS = {
    "rooms": ["code", "match_id"],
    "seats": ["room_code"],
    "matches": ["id", "room_code"],
    "participants": ["match_id"],
    "steps": ["match_id"],
}


def play(target: Target, game: AnyGame) -> str:
    """Returns the player's token."""
    player, random = Player.sign_in(target.url, "Ada"), Random(0)

    def choose(state: State) -> Action:
        action: Action = game.random_action(state["prompt"], random)
        return action

    for _ in range(REAL):
        player.create_room(game.key, bot="easy").play(choose)
    return player.token


def milliseconds(target: Target, token: str) -> float:
    """The server's CPU time for one dossier."""

    def ask(times: int) -> None:
        for _ in range(times):
            answer = target.http.get("/api/me/dossiers/easy", headers={"Authorization": f"Bearer {token}"})
            assert answer.json()[0]["matches"] >= REAL

    ask(5)
    before = target.cpu_seconds()
    ask(REQUESTS)
    return (target.cpu_seconds() - before) * 1000 / REQUESTS


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, facedown(file := Path(folder, "facedown.db")) as target:
        tokens = {key: play(target, game) for key, game in GAMES.items()}
        few = {key: milliseconds(target, token) for key, token in tokens.items()}
        with closing(sqlite3.connect(file, timeout=60)) as database:
            copy_rows(database, _IDS, MANY // REAL - 1)
            # Each ten come after the ten before, so that the latest are not all copies of one match.
            database.execute("UPDATE participants SET started_at = rowid")
            database.commit()
        for key, token in tokens.items():
            many = milliseconds(target, token)
            print(f"{key}: {few[key]:.1f} ms after {REAL} matches, {many:.1f} ms after {MANY}")


if __name__ == "__main__":
    main()
