"""`facedown arena` with a bot of the user's own."""

import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import httpx
import pytest

from facedown.client import Player
from facedown.engine import arena
from facedown.engine.chance import Chance
from facedown.games import GAMES
from facedown.offline.programs import load
from tests.support import rigged
from tests.support.forked import Forked
from tests.support.server import FACEDOWN, eventually, facedown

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
    assert run_arena(tmp_path, "magpie:choose", "old/magpie.py:choose", "--workers=1").stdout == one.stdout
    assert "from magpie:choose" in run_arena(tmp_path, "easy", "magpie:choose", "--workers=1").stdout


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
    run = facedown("arena", "strategery", "easy", player, "--matches=4", "--workers=1", cwd=tmp_path)
    [line] = run.stderr.splitlines()
    assert cause in line
    assert (run.returncode, run.stdout) == (status, "")


TOLD = """\
import random
from facedown.sim import Match
def choose(state):
    print("thinking")
    return Match.sample(state["game"], state["view"], state["seat"]).random_action(state["seat"], random)
def finished(state):
    with open("endings", "a") as file:
        print(state["result"]["winner"] == state["seat"], state["prompt"], file=file)
"""


def test_any_workers_play_and_save_the_same_matches_and_a_bot_hears_how_each_ended(tmp_path):
    (tmp_path / "told.py").write_text(TOLD)
    arguments = [
        "arena",
        "strategery",
        "told:choose",
        "random",
        "--matches=4",
        "--option=hand_size=5",
        "--json",
    ]
    one, two = (facedown(*arguments, f"--workers={n}", f"--save={n}", cwd=tmp_path) for n in (1, 2))
    summary = json.loads(two.stdout)
    assert (summary, summary["options"]) == (
        json.loads(one.stdout),
        {"hand_size": 5, "hand_sizes": None, "even_hands": False},
    )
    saved = [{file.name: file.read_text() for file in (tmp_path / name).iterdir()} for name in "12"]
    assert saved[0] == saved[1] and len(saved[0]) == 4
    assert sum("won" in name for name in saved[0]) == summary["wins"]
    assert (tmp_path / "endings").read_text().count("True None") == 2 * summary["wins"]
    assert facedown("verify", tmp_path / "1" / min(saved[0])).returncode == 0
    assert "holds matches already" in facedown(*arguments, "--save=1", cwd=tmp_path).stderr


def test_an_arena_that_is_stopped_prints_the_figures_so_far(tmp_path):
    out = tmp_path / "out"
    arguments = [*FACEDOWN, "arena", "yukatan-jack", "easy", "random", "--matches=100000", "--save=saved"]
    running = Forked(arguments, cwd=tmp_path, env=os.environ, stdout=out, stderr=out)
    eventually(lambda: len(list(tmp_path.glob("saved/*"))) > 3)
    running.send_signal(signal.SIGTERM)
    assert running.wait(60) == 130
    for words in (
        "easy took",
        "Options: boulder=false reveals=each_move tiebreak=false",
        "of 100000 matches",
    ):
        assert words in out.read_text()


def test_a_saved_match_is_replayed_with_its_review_and_no_database_is_touched(tmp_path):
    facedown(
        "arena", "yukatan-jack", "easy", "random", "--matches=1", "--save=.", "--workers=1", cwd=tmp_path
    )
    [file], out = tmp_path.iterdir(), tmp_path / "out"
    variables = os.environ | {
        "FACEDOWN_DATABASE": "mine.db",
        "FACEDOWN_HOST": "0.0.0.0",
        "FACEDOWN_SHARE": "on",
    }
    shown = Forked([*FACEDOWN, "replay", file], cwd=tmp_path, env=variables, stdout=out, stderr=out)
    try:
        link = eventually(lambda: out.exists() and re.search(r"http://127.0.0.1:\S+", out.read_text()))[0]
        route, record = link.replace("/m/", "/api/matches/"), json.loads(file.read_text())
        with httpx.Client(trust_env=False, timeout=60) as http:
            match = http.get(route).json()
            assert (match["names"], match["record"]) == (record.pop("names"), record)
            review = eventually(lambda: http.get(f"{route}/review").json()["review"])
            assert (len(review["verdicts"]), http.get(link).status_code) == (len(record["steps"]) + 1, 200)
    finally:
        shown.send_signal(signal.SIGTERM)
    assert (shown.wait(60), set(tmp_path.iterdir())) == (0, {file, out})
    file.write_text(json.dumps({**record, "steps": record["steps"][1:]}))
    assert facedown("replay", file).stderr.startswith("Step 1:")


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
