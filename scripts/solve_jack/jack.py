"""Trains Jack's networks by policy gradient, against Crypts that keep answering them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from facedown.games.yukatan_jack.bots.network import HANDS, Network
from facedown.games.yukatan_jack.bots.path import Hand
from solve_jack.layouts import PAYOFFS, Floats
from solve_jack.learner import Learner
from solve_jack.positions import Atlas
from solve_jack.sparring import Regular, Runs, Student, careless
from solve_jack.tree import Turn

WARM_UP = 200  # steps against the careless Crypt alone
RUNS = (448, 128, 192)  # in a step: from the student, the regular and the careless Crypt

# These fall from the first value to the second as the training goes on.
RATE = (0.008, 0.0004)
# A reward for mixing, without which a move that is dropped early never comes back.
MIXING = (0.01, 0.002)


@dataclass(frozen=True)
class Course:
    """Jack does his best against the student, while he aims for a given score against each of the others."""

    widths: dict[int, int]  # a network's hidden units, by the cards in its hand
    steps: int
    slack: tuple[float, float]  # the Crypts', at first and at last
    against_regular: float
    against_careless: float


def train(atlas: Atlas, course: Course, track: Callable[[range], Iterable[int]]) -> list[Network]:
    rng = np.random.default_rng(0)
    learners = {hand: Learner(atlas.positions[hand], course.widths[len(hand)], rng) for hand in HANDS}
    even = np.full(sum(RUNS), 1 / sum(RUNS), np.float32)
    for _ in range(WARM_UP):
        _learn(atlas.root, learners, careless(atlas, sum(RUNS), rng), even, RATE[0], mixing=0.1)

    strategy = {hand: learner.all_odds() for hand, learner in learners.items()}
    student, regular = Student(atlas, strategy, rng), Regular(atlas, rng)
    shares = np.array([1, 0.3, 0.3])
    for step in track(range(course.steps)):
        rate, slack, mixing = (
            first * (last / first) ** (step / course.steps) for first, last in (RATE, course.slack, MIXING)
        )
        runs = Runs.joined(
            student.runs(strategy, RUNS[0], slack),
            regular.runs(strategy, RUNS[1], slack / 4),
            careless(atlas, RUNS[2], rng),
        )
        weights = (shares / shares.sum() / RUNS).repeat(RUNS).astype(np.float32)
        scores = _learn(atlas.root, learners, runs, weights, rate, mixing)

        # A Crypt counts for more while Jack falls short against it.
        short = [course.against_regular - regular.worst, course.against_careless - scores[-RUNS[2] :].mean()]
        shares[1:] = np.clip(shares[1:] * np.exp(0.08 * np.array(short)), 0.1, 1.2)
        # To work out every position is slow, so the Crypts catch up on a few hands in each step.
        for hand in HANDS[step % 3 :: 3]:
            strategy[hand] = learners[hand].all_odds()
    return [learners[hand].network() for hand in HANDS]


def _learn(
    root: Turn, learners: dict[Hand, Learner], runs: Runs, weights: Floats, rate: float, mixing: float
) -> Floats:
    """Takes one step uphill, and gives the runs' scores. It follows every route, so moves add no noise."""
    gradients: dict[Turn, Floats] = {}

    def score(turn: Turn, reached: Floats) -> Floats:
        odds = learners[turn.hand].odds(runs.numbers[turn])
        scores = np.array(
            [
                score(branch, reached * chance) if isinstance(branch, Turn) else PAYOFFS[branch][runs.layouts]
                for branch, chance in zip(turn.after, odds, strict=True)
            ]
        )
        rewards = scores - mixing * np.log(odds)
        gradients[turn] = np.maximum(reached, 1e-9) * odds * (rewards - (odds * rewards).sum(axis=0))
        mean: Floats = (odds * scores).sum(axis=0)
        return mean

    by_run = score(root, weights)
    for hand, learner in learners.items():
        turns = [turn for turn in gradients if turn.hand == hand]
        numbers = np.concatenate([runs.numbers[turn] for turn in turns])
        learner.climb(numbers, np.hstack([gradients[turn] for turn in turns]), rate)
    return by_run
