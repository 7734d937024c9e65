"""The Crypts that Jack trains against. Each deals him a batch of runs, with a reveal for every turn.

`slack` is about the share by which a choice may miss the very worst for Jack, and still be made often.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from facedown.games.yukatan_jack.bots.path import least_telling
from facedown.games.yukatan_jack.cards import SPACES
from solve_jack.layouts import BY_LAST, DEALT, LAYOUTS, PAYOFFS, Floats, Ints
from solve_jack.positions import Atlas, Strategy
from solve_jack.tree import Turn, bit
from solve_jack.worst_crypt import reply, worst_scores

STUDIED = 40  # layouts for each last card that the student answers exactly in a step


class Runs(NamedTuple):
    layouts: Ints
    numbers: dict[Turn, Ints]  # the position that Jack meets in each run, should he get to that turn

    @classmethod
    def joined(cls, *parts: "Runs") -> "Runs":
        numbers = {turn: np.concatenate([part.numbers[turn] for part in parts]) for turn in parts[0].numbers}
        return cls(np.concatenate([part.layouts for part in parts]), numbers)


def _deal(atlas: Atlas, layouts: Ints, reveal: Callable[[Turn, Ints], Ints]) -> Runs:
    """`reveal` gets each run's row of `turn.reveals`, and picks a column."""
    runs = Runs(layouts, {})

    def visit(turn: Turn, rows: Ints) -> None:
        shown = turn.reveals[rows, reveal(turn, rows)]
        runs.numbers[turn] = atlas.numbers[turn][layouts, shown]
        for branch in turn.after:
            if isinstance(branch, Turn):
                visit(branch, branch.rows[shown])

    visit(atlas.root, np.zeros(len(layouts), np.intp))
    return runs


def careless(atlas: Atlas, count: int, rng: np.random.Generator) -> Runs:
    """Random layouts and random reveals."""
    layouts = rng.integers(len(LAYOUTS), size=count)
    return _deal(atlas, layouts, lambda turn, rows: rng.integers(turn.widths[rows]))


class Regular:
    """Leans toward the layouts that hurt Jack most, and always reveals what tells least."""

    def __init__(self, atlas: Atlas, rng: np.random.Generator) -> None:
        self._root, self._rng = atlas.root, rng
        self._numbers: dict[Turn, Ints] = {}  # by layout
        self.worst = 0.0  # what Jack scores on its best layouts

        def visit(turn: Turn, up: int) -> None:
            if turn.widths.max() > 1:
                up |= sum(map(bit, least_telling(turn.hand, [s for s in SPACES if not up & bit(s)])))
            self._numbers[turn] = atlas.numbers[turn][:, np.searchsorted(turn.shown, up)].astype(np.intp)
            for branch in turn.after:
                if isinstance(branch, Turn):
                    visit(branch, up | bit(branch.landed[-1]))

        visit(atlas.root, 0)

    def runs(self, strategy: Strategy, count: int, slack: float) -> Runs:
        scores = self._scores(self._root, strategy)
        chances, self.worst = np.zeros(len(LAYOUTS)), 0.0
        for group, dealt in zip(BY_LAST, DEALT, strict=True):
            chances[group] = dealt * _leaning(_log(scores[group]) / slack)
            self.worst += dealt * float(scores[group].min())
        layouts = self._rng.choice(len(LAYOUTS), count, p=chances)
        return Runs(layouts, {turn: numbers[layouts] for turn, numbers in self._numbers.items()})

    def _scores(self, turn: Turn, strategy: Strategy) -> Floats:
        after = [
            self._scores(step, strategy) if isinstance(step, Turn) else PAYOFFS[step] for step in turn.after
        ]
        scores: Floats = (strategy[turn.hand].take(self._numbers[turn], axis=1) * after).sum(axis=0)
        return scores


class Student:
    """Leans toward the layouts and the reveals that hurt Jack most.

    To answer every layout in every step would be too slow. It keeps each one's latest score, and studies a
    sample, mostly of those that were low or are long out of date.
    """

    def __init__(self, atlas: Atlas, strategy: Strategy, rng: np.random.Generator) -> None:
        self._atlas, self._rng = atlas, rng
        self._latest = _log(worst_scores(atlas, strategy))
        # A moving average. A layout that stays low gains weight, without the jumps of a small slack.
        self._usual = np.zeros(len(LAYOUTS))
        self._ages = np.zeros(len(LAYOUTS))

    def runs(self, strategy: Strategy, count: int, slack: float) -> Runs:
        self._ages += 1
        self._usual += 0.01 * (self._latest - self._usual)
        priorities = 0.7 * self._costs(slack) - 0.01 * self._ages
        samples = [self._sample(group, _leaning(priorities[group])) for group in BY_LAST]
        studied, sampled = map(np.concatenate, zip(*samples, strict=True))
        answer = reply(self._atlas, strategy, studied)
        self._latest[studied], self._ages[studied] = _log(answer.scores), 0

        # A layout that was unlikely to be studied stands in for others that were not.
        costs = (self._costs(slack)[studied] + np.log(sampled)).reshape(len(DEALT), STUDIED)
        chances = np.concatenate([dealt * _leaning(row) for dealt, row in zip(DEALT, costs, strict=True)])
        columns = self._rng.choice(len(studied), count, p=chances)

        def reveal(turn: Turn, rows: Ints) -> Ints:
            costs = _log(answer.outlooks[turn][turn.reveals[rows], columns[:, None]]) / (0.4 * slack)
            costs[np.arange(costs.shape[1]) >= turn.widths[rows, None]] = np.inf
            # Gumbel's trick: the least of these is a draw from _leaning(costs).
            drawn: Ints = (costs + _log(self._rng.standard_exponential(costs.shape, np.float32))).argmin(
                axis=1
            )
            return drawn

        return _deal(self._atlas, studied[columns], reveal)

    def _costs(self, slack: float) -> Floats:
        return (self._latest + 3 * self._usual) / slack

    def _sample(self, group: Ints, shares: Floats) -> tuple[Ints, Floats]:
        """Priority sampling: some distinct layouts, and the chance that each had of being among them."""
        keys = shares / (1 - self._rng.random(len(group)))
        order = np.argsort(-keys)
        chosen = order[:STUDIED]
        return group[chosen], np.minimum(1, shares[chosen] / keys[order[STUDIED]])


def _leaning(costs: Floats) -> Floats:
    weights = np.exp(costs.min() - costs, dtype=np.float64)
    shares: Floats = weights / weights.sum()
    return shares


def _log(values: Floats) -> Floats:
    logs: Floats = np.log(np.maximum(values, 1e-3))
    return logs
