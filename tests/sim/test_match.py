"""`facedown.sim`, as the guide describes it."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

from facedown.games import GAMES
from facedown.sim import Illegal, Match
from facedown.sim.pettingzoo import env
from tests.support.server import facedown

GUIDE = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/bots.md").read_text(), re.DOTALL
)


def played_out(match, seed=0):
    random = Random(seed)
    while match.waiting:
        match = match.after(match.waiting[0], match.random_action(match.waiting[0], random))
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_a_match_and_nothing_changes_one(game):
    start = Match.deal(game, seed=1)
    end = played_out(start)
    assert end.result == {key: end.events[-1][key] for key in ("winner", "reason")}
    assert (end.prompt(0), list(end.actions(0))) == (None, [])
    before = json.dumps([end.view(0), end.events, end.result])
    for given in (end.view(0), end.events[-1], end.result):
        for value in given.values():
            if isinstance(value, dict | list):
                value.clear()
        given.clear()
    again = played_out(start)
    assert json.dumps([end.view(0), end.events, end.result]) == before
    assert json.dumps([again.view(0), again.events, again.result]) == before
    assert played_out(Match.deal(game, seed=2)).view(0) != end.view(0)


def test_a_set_up_lists_each_order_once():
    crypt = Match.deal("yukatan-jack", seed=1)
    [seat] = crypt.waiting
    orders = {"H": 46_200, "S": 69_300, "C": 69_300, "D": 92_400}[crypt.prompt(seat)["last"]]
    assert len({"".join(action["suits"]) for action in crypt.actions(seat)}) == orders


def test_each_hidden_card_is_as_likely_in_each_hidden_place():
    match = Match.deal("yukatan-jack", seed=1)
    [crypt] = match.waiting
    view = match.after(crypt, next(match.actions(crypt))).view(1 - crypt)
    paths = [Match.sample("yukatan-jack", view, 1 - crypt, seed=n).view(crypt)["path"] for n in range(600)]
    for space in (0, 11):
        counts = Counter(path[space]["suit"] for path in paths)
        assert counts == pytest.approx({"S": 150, "C": 150, "D": 200, "H": 100}, abs=35)


def test_bad_input_names_its_cause():
    match = Match.deal("strategery", options={"hand_size": 7}, seed=1)
    over = played_out(match)
    faults = {
        "no game 'chess'": lambda: Match.deal("chess"),
        "hand_size: Input should be": lambda: Match.deal("strategery", options={"hand_size": 4}),
        "A seat is 0 or 1": lambda: match.view(-1),
        "no view of yukatan-jack": lambda: Match.sample("yukatan-jack", match.view(0), 0),
        "not a view of seat 0": lambda: Match.sample("strategery", match.view(None), 0),
        "is over": lambda: Match.sample("strategery", over.view(0), 0),
    }
    for words, attempt in faults.items():
        with pytest.raises(ValueError, match=words):
            attempt()
    for action, words in (({"kind": "pass"}, "Lay your row"), ({"kind": "setup"}, "cards: Field required")):
        with pytest.raises(Illegal, match=words):
            match.after(0, action)


# These two come with any observation that has a mask, unless the game is one of PettingZoo's own.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)
@pytest.mark.parametrize("game", GAMES)
def test_the_environment_passes_pettingzoos_own_tests(game):
    api_test(env(game), num_cycles=300)
    seed_test(lambda: env(game), num_cycles=100)


@pytest.mark.parametrize("game", GAMES)
def test_the_other_agent_sees_nothing_of_a_set_up_under_way_and_the_winner_gets_the_reward(game):
    table, random = env(game), Random(0)
    table.reset(seed=3)
    chooser = table.agent_selection
    [other] = set(table.agents) - {chooser}
    seen = [table.observe(agent)["observation"].tolist() for agent in (chooser, other)]
    rewards = {}
    for step, agent in enumerate(table.agent_iter()):
        observation, rewards[agent], over, _, _ = table.last()
        if step == 3:
            assert agent == chooser and observation["observation"].tolist() != seen[0]
            assert table.observe(other)["observation"].tolist() == seen[1]
            assert not table.observe(other)["action_mask"].any()
        table.step(None if over else random.choice(observation["action_mask"].nonzero()[0]))
    winner = table.unwrapped.match.result["winner"]
    assert [rewards[agent] for agent in table.possible_agents] == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[
        winner
    ]


def test_the_guides_environment_plays_a_match():
    names = {}
    exec(next(code for code in GUIDE if "pettingzoo" in code), names)
    assert names["table"].unwrapped.match.result


@pytest.mark.slow
@pytest.mark.parametrize(("game", "matches"), [("strategery", 8), ("yukatan-jack", 20)])
def test_the_guides_searching_bot_beats_random_at_both_games(tmp_path, game, matches):
    code = next(code for code in GUIDE if "Match.sample" in code)
    assert len(code.splitlines()) <= 60
    (tmp_path / "owl.py").write_text(code)
    run = facedown(
        "arena", game, "owl:choose", "random", f"--matches={matches}", "--json", "--workers=1", cwd=tmp_path
    )
    assert json.loads(run.stdout)["share"] >= 0.7
