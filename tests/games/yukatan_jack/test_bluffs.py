"""The stories of `easy` and `medium`, and how `hard` punishes a habit."""

from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from bench import jack_blades, jack_memory
from facedown.engine.arena import play_steps
from facedown.engine.bots import Seen
from facedown.games.yukatan_jack import GAME
from facedown.games.yukatan_jack.bots import forecast, medium, plans, punishing
from facedown.games.yukatan_jack.bots.memory import Laid, Memory
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.bots.stories import STORIES, telling
from facedown.games.yukatan_jack.path import ALL_DOWN, kinds, payoff, turned
from facedown.games.yukatan_jack.wire import Options
from solve_jack.trials import RANDOM
from tests.games.yukatan_jack.scripted import RICH, ScriptedMatch

BAIT = "TDTTTTHDHDDT"  # a diamond on 2, and traps all round it


def played(level, seed, earlier=()):
    """The events of a match with that level in seat 0."""

    def choose(seen, *rest):
        return GAME.bots[level].choose(Seen(0, seen.options, seen.view, seen.events, earlier), *rest)

    steps = play_steps(GAME, Options(), [type(RANDOM)(choose), RANDOM], seed, 1)
    return [event for step in steps for event in step.events]


def told(events):
    """For each of seat 0's paths: its story, and the two spaces that it showed first."""
    openings = [after for event, after in pairwise(events) if event["kind"] == "arranged"]
    runs = [event for event in events if event["kind"] == "finished"]
    return [
        (telling(kinds(run["path"])), [card["space"] for card in opening["cards"]])
        for run, opening in zip(runs, openings, strict=True)
        if run["jack"] == 1
    ]


def test_easy_tells_one_story_all_match_and_another_in_the_rematch():
    habits = set()
    for seed in range(12):
        first = played("easy", f"first {seed}")
        [habit], [next_habit] = (
            {story for story, _ in told(each)} for each in (first, played("easy", "2", [first]))
        )
        assert habit != next_habit
        assert all(habit.space in opening for _, opening in told(first))
        habits.add(habit)
    assert len(habits) > 4


def test_medium_mixes_its_stories_and_shows_a_card_in_reach():
    runs = [run for seed in range(15) for run in told(played("medium", str(seed)))]
    assert all(story.space <= 4 and story.space in opening for story, opening in runs)
    assert min(Counter(story.story for story, _ in runs)[story] for story in STORIES) >= 6


@pytest.mark.parametrize(("route", "least", "most"), [((2, 5), 0.6, 1), ((1, 3), 0, 0.3)])
def test_medium_lays_more_bait_for_a_jack_who_took_it(route, least, most):
    memory, random = Memory([], [route], own_paths=(Laid(BAIT, (2, 12)),)), Random(0)
    stories = [telling(medium.lay(memory, "each_move", "T", random)).story for _ in range(200)]
    assert least - 0.08 < stories.count("bait") / len(stories) < most


@pytest.mark.parametrize("reveals", ["each_move", "once"])
def test_par_is_what_the_computed_strategies_score_against_each_other(reveals):
    for last, par in forecast.PAR[reveals].items():
        own = [plan for plan in plans.load(reveals) if plan.layout[-1] == last]
        odds = [
            forecast.computed(reveals, each, (), turned(ALL_DOWN, each, opening)) for each, opening, _ in own
        ]
        assert forecast.mixed(odds, [plan.weight for plan in own]) == pytest.approx(par, abs=2e-4)


def punishes(layout, runs):
    memory, random = Memory([Laid(layout, (11, 12))] * 2, [], (11, 12)), Random(0)
    sight = Sight.as_jack("each_move", (), turned(ALL_DOWN, layout, (11, 12)))
    return fmean(punishing.punishing_move(memory, runs, sight, random) is not None for _ in range(200))


def test_hard_risks_only_what_it_was_given_in_this_match():
    assert punishes(kinds(RICH), runs=2) == 1
    assert punishes(kinds(RICH), runs=0) == 0
    assert punishes(plans.load("each_move")[0].layout, runs=2) < 0.2


@pytest.mark.slow
def test_hard_scores_well_in_its_third_run_against_one_path():
    crypt, hard = jack_memory.CRYPTS["one path, random reveals"], GAME.bots["hard"]
    assert fmean(jack_memory.as_jack(Options(), crypt, 3, hard, number)[2] for number in range(100)) >= 1.5


def test_hard_lays_its_blades_where_this_jack_has_landed():
    match = ScriptedMatch().lay(RICH).walk(3, 2, 2, 1, 4).lay(RICH).walk(2, dies_on=2)
    seat, events = match.state.crypt, [event for step in match.steps for event in step["events"]]
    seen = Seen(seat, match.options, GAME.view(match.state, seat), events)
    for seed in range(10):
        suits = GAME.bots["hard"].choose(seen, match.prompt, Random(seed), 0)["suits"]
        assert "S" not in (suits[3 - 1], suits[5 - 1])


@pytest.mark.slow
def test_a_jack_who_knows_where_the_blades_go_scores_no_more_than_at_even_odds():
    bladed = punishing.trodden(Memory([], [(4, 8, 9, 11, 12)]))
    assert jack_blades.best_score("each_move", ()) < jack_blades.best_score("each_move", bladed) < 0.47


def test_hard_lays_against_a_poor_route_that_jack_keeps_to():
    route = (3, 5, 6, 8, 12)
    punished = punishing.punishing_plans(Memory([], [route] * 2), 2, "each_move", "D", Random(0))
    usual = [plan for plan in plans.load("each_move") if plan.layout[-1] == "D"]
    assert fmean(payoff(plan.layout, route) for plan in punished) < 0.7 * fmean(
        payoff(plan.layout, route) for plan in usual
    )
