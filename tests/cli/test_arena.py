"""`facedown arena` with a bot of the user's own."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from facedown.cli.programs import load
from facedown.client import Player
from facedown.engine import arena
from facedown.engine.chance import Chance
from facedown.games import GAMES
from tests.support import rigged
from tests.support.server import facedown

# The installed script, since `python -m` would find modules in the working directory by itself.
SCRIPT = Path(sys.executable).with_name("facedown")


def run_arena(folder, *players):
    command = [SCRIPT, "arena", "strategery", *players, "--matches=4"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


def test_the_bot_in_the_docs_plays_on_either_side_and_the_seed_repeats_its_matches(tmp_path):
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text()
    (tmp_path / "old").mkdir()
    for name in ("magpie.py", "old/magpie.py"):
        (tmp_path / name).write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    one = run_arena(tmp_path, "magpie:choose", "old/magpie.py:choose")
    assert one.stdout.startswith("magpie:choose took "), one.stderr
    assert sum(map(int, re.findall(r"(\d+) (?:won|drawn|lost)", one.stdout))) == 4
    assert run_arena(tmp_path, "magpie:choose", "old/magpie.py:choose").stdout == one.stdout
    assert "from magpie:choose" in run_arena(tmp_path, "easy", "magpie:choose").stdout


FAULTY = """\
import random
def fails(state): return random.choice([])
def exits(state): raise SystemExit("two\\nlines")
def silent(state): pass
def hasty(state): return {"kind": "pass"}
def garbled(state): return {"kind": "setup", "cards": 5}
"""


@pytest.mark.parametrize(
    ("player", "status", "cause"),
    [
        ("expert", 2, "There is no level 'expert'"),
        ("faulty:", 2, "is not MODULE:FUNCTION"),
        ("absent:choose", 2, "There is no module 'absent'"),
        ("absent.py:choose", 2, "There is no file absent.py"),
        ("faulty:random", 2, "faulty has no function 'random'"),
        ("needy:choose", 2, "ModuleNotFoundError: No module named 'absent' (needy.py, line 1)"),
        ("broken.py:choose", 2, "SyntaxError"),
        ("faulty:fails", 1, "Match 1: faulty:fails raised IndexError"),
        ("faulty.py:fails", 1, "(faulty.py, line 2)"),
        ("faulty:exits", 1, "SystemExit: two lines"),
        ("faulty:silent", 1, "returned None"),
        ("faulty:hasty", 1, "played {'kind': 'pass'}, which is illegal"),
        ("faulty:garbled", 1, "setup.cards: Input should be a valid list"),
    ],
)
def test_a_fault_gets_one_line_that_names_its_cause(tmp_path, player, status, cause):
    for name, text in {"faulty": FAULTY, "needy": "import absent", "broken": "def choose("}.items():
        (tmp_path / f"{name}.py").write_text(text)
    run = facedown("arena", "strategery", "easy", player, "--matches=4", cwd=tmp_path)
    [line] = run.stderr.splitlines()
    assert cause in line
    assert (run.returncode, run.stdout) == (status, "")


STATES = []


def noting(state):
    """Notes the message, and then spoils it."""
    STATES.append(json.loads(json.dumps({**state, "match": None})))
    prompt = state["prompt"]
    action = GAMES["yukatan-jack"].random_action(prompt, Random(state["version"]))
    state["view"]["landed"].clear()
    state["events"].clear()
    return action


def test_a_bot_gets_the_same_messages_as_through_the_client(start_server, monkeypatch):
    server, game = start_server(command=rigged.COMMAND), GAMES["yukatan-jack"]
    host = Player.sign_in(server.url, "Host").create_room(game.key)
    guest = Player.sign_in(server.url, "Guest").join(host.code)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda room: room.play(noting), [host, guest]))
    served = sorted(STATES, key=lambda state: state["version"])
    STATES.clear()

    monkeypatch.setattr(arena, "Chance", lambda _, version: Chance(rigged.SEED, version))
    monkeypatch.setattr(sys, "path", sys.path.copy())
    program = load(f"{__name__}:noting")
    list(arena.play(game, game.options_type(), program, program, matches=1))
    assert len(served) > 20
    # A socket that opens after the deal is sent the view without the deal's events.
    assert STATES[0] | {"events": []} == served[0] | {"events": []}
    assert STATES[1:] == served[1:]
