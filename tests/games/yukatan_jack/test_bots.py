import subprocess
import sys
from collections import Counter
from dataclasses import replace
from importlib.resources import files
from itertools import product
from random import Random

import numpy as np
import pytest

from facedown.engine.arena import play
from facedown.engine.bots import LEVELS, Seen
from facedown.engine.chance import Chance
from facedown.games.yukatan_jack import GAME, bots
from facedown.games.yukatan_jack.bots import hard, network, plans
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.cards import MOVES
from facedown.games.yukatan_jack.path import ALL_CARDS, kinds, moves
from facedown.games.yukatan_jack.state import FinishedRun, State
from facedown.games.yukatan_jack.wire import Options
from solve_jack import crypt, jack, trials
from solve_jack.exploits import BestJack, WorstReveals
from solve_jack.layouts import LAYOUTS
from solve_jack.sheets import shipped
from solve_jack.tree import by_rule, grow
from solve_jack.worst_crypt import against_the_worst, all_scores, worst_layouts

REVEALS = ["each_move", "once"]
EVEN_ODDS = Options(boulder=True)
HARD = GAME.bots["hard"]
PATH = "DSDCDSHDCSCH"


def seen_by(state, seat):
    return Seen(seat, state.options, GAME.view(state, seat), [])


def answer(level, state, random):
    prompt = GAME.prompt(state, state.turn)
    return GAME.bots[level].choose(seen_by(state, state.turn), prompt, random, 0)


def under_way(path, landed, up, phase="move"):
    """Seat 0 is Jack, in the first run."""
    hand = list(MOVES)
    for start, space in zip((0, *landed), landed, strict=False):
        hand.remove(space - start)
    carrying = sum(path[space - 1] == "D" for space in landed)
    state = State(Options(), 1, 0, phase, path)
    return replace(state, landed=landed, up=(*landed, *up), moves=tuple(hand), carrying=carrying)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("reveals", "boulder", "tiebreak"), list(product(REVEALS, *[[False, True]] * 2)))
def test_every_level_plays_whole_matches_under_every_option(level, reveals, boulder, tiebreak):
    options = Options(reveals=reveals, boulder=boulder, tiebreak=tiebreak)
    outcomes = list(play(GAME, options, GAME.bots[level], trials.RANDOM, matches=4))
    assert len(outcomes) == 4


@pytest.mark.parametrize(
    ("level", "aim"), [("easy", None), ("medium", None), ("hard", {"angle": 17, "power": 1})]
)
def test_only_hard_aims(level, aim):
    state = under_way(PATH, (4,), (11, 12), phase="throw")
    assert answer(level, state, Random(0)) == {"kind": "throw", "aim": aim}


@pytest.mark.parametrize("level", LEVELS)
def test_jack_takes_a_shown_diamond_over_a_shown_trap(level):
    state = under_way("DSDCSSHDCDCH", (1, 3, 7), (2, 4, 5, 6, 9, 10, 11, 12))
    assert Counter(answer(level, state, Random(seed))["steps"] for seed in range(100)) == {3: 100}


@pytest.mark.parametrize(("path", "steps"), [("DSSCCSHCDHDD", 2), ("DSDCDSHCSHCD", 3)])
@pytest.mark.parametrize("level", ["medium", "hard"])
def test_jack_counts_suits_to_tell_a_face_down_card(level, path, steps):
    # He can land on a heart, or on space 9. Only the cards that he can't reach say what lies there.
    state = under_way(path, (1, 3, 7), (2, 4, 5, 6, 8, 10, 11, 12))
    chosen = Counter(answer(level, state, Random(seed))["steps"] for seed in range(100))
    assert chosen[steps] >= 95


def test_easy_gives_away_cards_ahead_where_the_others_show_those_behind():
    state = under_way(PATH, (4,), (11, 12), phase="reveal")
    shown = {level: answer(level, state, Random(0))["spaces"] for level in LEVELS}
    assert min(shown["easy"]) > 4 > max(shown["medium"] + shown["hard"])


def test_hard_reveals_on_a_layout_that_is_not_in_its_strategy():
    layout = "DDDDHHTTTTTT"
    assert layout not in {plan.layout for plan in plans.load("each_move")}
    sight = Sight("each_move", (), MOVES, 0, "?" * 12, layout)
    assert sorted(hard.reveal(sight, list(range(1, 13)), Random(0))) == [11, 12]


@pytest.mark.parametrize("reveals", REVEALS)
def test_the_hard_crypt_plays_each_plan_as_often_as_its_strategy_says(reveals):
    strategy = [plan for plan in plans.load(reveals) if plan.layout[-1] == "H"]
    assert all(sorted(plan.layout) == sorted(ALL_CARDS) for plan in plans.load(reveals))
    state, random, played = (
        State(Options(reveals=reveals), 1, 0, "arrange", "?" * 11 + "H"),
        Random(0),
        Counter(),
    )
    for _ in range(3000):
        laid, _ = GAME.apply(state, 1, answer("hard", state, random), Chance(b"", 1))
        played[kinds(laid.path), tuple(answer("hard", laid, random)["spaces"])] += 1 / 3000
    assert played.keys() <= {plan[:2] for plan in strategy}
    total = sum(plan.weight for plan in strategy)
    for plan in strategy:
        share = plan.weight / total
        assert played[plan[:2]] == pytest.approx(share, abs=4 * (share / 3000) ** 0.5 + 0.001)


@pytest.mark.parametrize(("last", "splits"), [("D", 20), ("S", 10), ("C", 10)])
def test_every_split_of_the_traps_into_spades_and_clubs_is_as_likely(last, splits):
    state, random = State(Options(), 1, 0, "arrange", "?" * 11 + last), Random(0)
    laid = (answer("hard", state, random)["suits"] for _ in range(100 * splits))
    counts = Counter("".join(suit for suit in suits if suit in "SC") for suits in laid)
    assert len(counts) == splits
    assert all(60 < count < 140 for count in counts.values())


@pytest.mark.slow
@pytest.mark.parametrize(("reveals", "most"), [("each_move", 0.475), ("once", 0.415)])
def test_the_best_jack_scores_little_against_hard_both_exactly_and_in_play(reveals, most):
    best = BestJack(reveals)
    assert best.score < most
    options = Options(reveals=reveals, boulder=True)
    played = trials.score(options, trials.as_jack(best), HARD, 2000, coin=True)
    assert played.value == pytest.approx(best.score, abs=1.5 * played.margin)


@pytest.mark.slow
def test_hard_punishes_a_random_crypt():
    played = trials.score(EVEN_ODDS, HARD, trials.RANDOM, 4000, coin=True)
    assert played.value + played.margin >= 1.0


@pytest.mark.slow
@pytest.mark.parametrize(("reveals", "worst", "careless"), [("each_move", 0.42, 1.0), ("once", 0.38, 0.65)])
def test_hard_holds_against_every_layout_and_reveal(reveals, worst, careless):
    tree, sheets = grow(reveals == "each_move"), shipped(reveals)
    scores = all_scores(tree, sheets)
    assert against_the_worst(scores) >= worst
    assert all_scores(tree, sheets, careless=True).mean() >= careless
    # The plain search, which calls the bot's own code, must agree with the compiled one.
    # It is slow under `each_move`, so there it gets one layout.
    others = Random(0).sample(LAYOUTS, 5) if reveals == "once" else []
    for layout in [worst_layouts(scores)[0], *others]:
        assert WorstReveals(reveals, layout).score() == pytest.approx(scores[LAYOUTS.index(layout)], abs=1e-5)


@pytest.mark.slow
def test_hard_holds_against_a_crypt_that_reveals_by_rule():
    assert against_the_worst(all_scores(grow(True, by_rule), shipped("each_move"))) >= 0.427


def test_hard_mixes_its_first_move():
    odds = network.odds("each_move", (), "??????????TT")
    assert len(odds) == len(moves(MOVES))
    assert max(odds) < 0.8


@pytest.mark.slow
@pytest.mark.parametrize(("above", "below"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_outscores_the_one_below(above, below):
    first, second = GAME.bots[above], GAME.bots[below]
    made = trials.score(EVEN_ODDS, first, second, 2500, coin=True)
    allowed = trials.score(EVEN_ODDS, second, first, 2500, coin=True)
    assert made.value - allowed.value > np.hypot(made.margin, allowed.margin)


@pytest.mark.slow
def test_the_solvers_give_the_same_strategies_every_time(monkeypatch):
    monkeypatch.setattr(jack, "WARM_UP", 2)
    monkeypatch.setattr(crypt, "STAGES", [(50, 5)])
    course = jack.Course((4, 4, 4, 4), steps=3, against_careless=0, polish=2)
    first, second = (
        (
            network.pack(jack.train(grow(False), course, iter)),
            plans.pack(crypt.solve(False, [(11, 12)], iter)),
        )
        for _ in range(2)
    )
    assert all(first)
    assert first == second


def test_the_strategies_are_small():
    sizes = [len(file.read_bytes()) for file in (files(bots) / "strategies").iterdir()]
    assert len(sizes) == 4
    *others, largest = sorted(sizes)
    assert max(others) < 65_000
    assert largest < 400_000  # Jack under `each_move`: narrower networks fall short of his score


def test_the_bots_need_no_numpy_and_read_no_strategy_before_they_play():
    check = (
        "import sys; from facedown.games.yukatan_jack.bots import network, plans;"
        "print('numpy' in sys.modules, plans.load.cache_info().currsize, network.load.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).split() == ["False", "0", "0"]


def after_runs(scores, **now):
    """Seat 0 was Jack in the first run."""
    runs = tuple(FinishedRun(number % 2, PATH, (), score, True) for number, score in enumerate(scores))
    return replace(State(Options(), len(runs) + 1, len(runs) % 2, "arrange", PATH, runs=runs), **now)


@pytest.mark.parametrize(
    ("state", "takers"),
    [
        (after_runs([]), []),
        (after_runs([1, 1]), []),
        (after_runs([0, 2]), [0]),
        (after_runs([3, 0, 0, 0]), [1]),
        # Level, but only seat 1 has a run left.
        (after_runs([0, 0, 0, 0, 0]), [0]),
        (after_runs([1, 0, 0, 0, 0]), [1]),
        # Seat 1 is behind, but one move from home with three diamonds.
        (after_runs([1, 0, 0, 0, 0], phase="move", moves=(2,), carrying=3), [0]),
    ],
)
def test_a_bot_takes_a_draw_only_when_it_is_likely_to_do_worse(state, takers):
    assert [seat for seat in (0, 1) if GAME.accepts_draw(seen_by(state, seat))] == takers
