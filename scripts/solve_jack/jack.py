"""Trains Jack's networks by policy gradient, against a Crypt that keeps answering them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from facedown.games.yukatan_jack.bots.network import WAYS, Network
from solve_jack.gradient import Runs, gradient
from solve_jack.layouts import Floats
from solve_jack.learner import Learner
from solve_jack.polish import polish
from solve_jack.sparring import CARELESS_RUNS, Student, careless
from solve_jack.tree import Tree
from solve_jack.worst_crypt import POOL

WARM_UP = 300  # steps against the careless Crypt alone
RATE = 0.015  # at first. It falls to nothing.

# These go from the first value to the second as the training goes on.
SLACK = (0.06, 0.007)
MIXING = (0.003, 0.0003)
STUDY = (16, 72)


@dataclass(frozen=True)
class Course:
    """Jack does his best against the student, while he aims for a given score against the careless Crypt."""

    widths: tuple[int, ...]  # a network's hidden units, by the moves that he has made
    steps: int
    against_careless: float
    polish: int = 0  # steps


class Jack:
    def __init__(self, tree: Tree, widths: Iterable[int], rng: np.random.Generator) -> None:
        self._tree = tree
        stacks = [list(ways) for _, ways in groupby(WAYS, len)]
        self._turns = [slice(WAYS.index(ways[0]), WAYS.index(ways[-1]) + 1) for ways in stacks]
        self._learners = [Learner(ways, width, rng) for ways, width in zip(stacks, widths, strict=True)]

    def sheets(self) -> list[Floats]:
        return [sheet for learner in self._learners for sheet in learner.sheets]

    def networks(self) -> list[Network]:
        return [network for learner in self._learners for network in learner.networks()]

    def learn(self, runs: Runs, rate: float, mixing: float) -> Floats:
        """Takes one step uphill, and gives the runs' scores."""
        scores, slopes = gradient(self._tree, self.sheets(), runs, mixing)
        list(POOL.map(lambda learner, turns: learner.climb(slopes[turns], rate), self._learners, self._turns))
        return scores


def train(tree: Tree, course: Course, track: Callable[[range], Iterable[int]]) -> list[Network]:
    rng = np.random.default_rng(0)
    jack = Jack(tree, course.widths, rng)
    for _ in range(WARM_UP):
        jack.learn(careless(tree, 1, rng), RATE / 2, mixing=0.08)

    student, weight = Student(tree, jack.sheets(), rng), 0.6
    for step in track(range(course.steps)):
        done = step / course.steps
        slack, mixing = (first * (last / first) ** done for first, last in (SLACK, MIXING))
        study = round(STUDY[0] + (STUDY[1] - STUDY[0]) * done**4)
        runs = student.runs(jack.sheets(), study, slack).plus(careless(tree, weight, rng))
        scores = jack.learn(runs, RATE * (1 - done) ** 1.5, mixing)
        # The careless Crypt counts for more while Jack falls short against it.
        short = course.against_careless - scores[-CARELESS_RUNS:].mean()
        weight = float(np.clip(weight * np.exp(0.04 * short), 0.05, 1.2))
    return polish(tree, jack.networks(), (step / course.polish for step in track(range(course.polish))))
