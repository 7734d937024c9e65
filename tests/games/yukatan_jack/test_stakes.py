"""How `hard` plays for the match."""

from dataclasses import replace
from random import Random

import pytest

from bench.jack_match import FOR_DIAMONDS, run_scores
from facedown.engine.arena import play
from facedown.engine.bots import Bot, Seen
from facedown.games.yukatan_jack import GAME
from facedown.games.yukatan_jack.bots import stakes
from facedown.games.yukatan_jack.odds import DIAMONDS
from facedown.games.yukatan_jack.state import FinishedRun, State
from facedown.games.yukatan_jack.wire import Options

HARD = GAME.bots["hard"]


def last_run(lead, path):
    """Jack has come by spaces 2 and 4, and holds 1, 3 and 4. Every card that he can reach is up."""
    scores = [max(-lead, 0), max(lead, 0), 0, 0, 0]
    runs = tuple(FinishedRun(number % 2, path, (), score, True) for number, score in enumerate(scores))
    state = State(Options(), 6, 1, "move", path, (2, 4, 5, 7, 8, 9, 11, 12), (2, 4), (1, 3, 4), runs=runs)
    return replace(state, carrying=(path[1] + path[3]).count("D"))


def choices(bot, state):
    seen, prompt = Seen(1, state.options, GAME.view(state, 1), []), GAME.prompt(state, 1)
    return {bot.choose(seen, prompt, Random(seed), 0)["steps"] for seed in range(30)}


# By spaces 5 and 9 he gets home safely. By 7 or 8 he meets a trap, and then one diamond more.
SAFELY_ONE, SAFELY_TWO = "DSDSHSCCHCDD", "SDDSHSCCHCDD"
SAFE, RISKY = {1}, {3, 4}


@pytest.mark.parametrize(
    ("path", "lead", "wanted"),
    [(SAFELY_TWO, -3, RISKY), (SAFELY_TWO, -1, SAFE), (SAFELY_ONE, -2, RISKY), (SAFELY_ONE, 0, SAFE)],
)
def test_in_its_last_run_it_takes_only_the_risk_that_the_score_demands(path, lead, wanted):
    assert choices(HARD, last_run(lead, path)) <= wanted


def test_the_diamonds_alone_would_have_it_otherwise():
    assert choices(FOR_DIAMONDS, last_run(-3, SAFELY_TWO)) & SAFE
    assert choices(FOR_DIAMONDS, last_run(0, SAFELY_ONE)) & RISKY


def test_its_first_run_in_each_role_is_played_by_the_computed_odds_alone():
    compared = []

    def choose(seen, prompt, random, seconds):
        if seen.view["run"] <= 2:
            seed = random.random()
            compared.append([bot.choose(seen, prompt, Random(seed), 0) for bot in (HARD, FOR_DIAMONDS)])
        return HARD.choose(seen, prompt, random, seconds)

    list(play(GAME, Options(), Bot(choose), GAME.bots["easy"], matches=20))
    assert sum(one["kind"] == "move" for one, _ in compared) > 40
    assert all(one == other for one, other in compared)


def test_a_score_is_worth_what_it_adds_to_the_share_of_the_match():
    assert stakes.payoffs(-2, 0) == (0, 0, 0.5, 1, 1)
    assert stakes.payoffs(1, 0) == (0, 0, 0, 0, 0)
    nothing, one, two, *_ = stakes.payoffs(2, 1)
    assert one - nothing > two - one > 0


def test_it_more_often_gets_what_it_needs():
    for_diamonds = run_scores("once", DIAMONDS)
    assert sum(for_diamonds) == pytest.approx(1)
    for lead, needed in [(0, 1), (-2, 2), (-3, 3)]:
        for_match = run_scores("once", stakes.payoffs(lead, 0))
        assert sum(for_match[needed:]) > sum(for_diamonds[needed:])
