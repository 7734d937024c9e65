"""The Crypts that Jack is trained against."""

from collections.abc import Sequence

import numpy as np

from facedown.games.yukatan_jack.bots.network import WAYS
from solve_jack.gradient import Runs
from solve_jack.layouts import BY_LAST, DEALT, LAYOUTS, Floats, Ints
from solve_jack.sheets import real
from solve_jack.tree import Tree
from solve_jack.worst_crypt import all_scores, random_sights, reply

CARELESS_RUNS = 512  # in a step
_RUNS_PER_LAYOUT = 12  # at most
_DRIFT = 0.006  # how far the log of a score may have moved after one step unseen


def careless(tree: Tree, weight: float, rng: np.random.Generator) -> Runs:
    """Random layouts and random reveals."""
    sights = random_sights(tree, rng.random((CARELESS_RUNS, len(WAYS)), real))
    layouts = rng.integers(len(LAYOUTS), size=CARELESS_RUNS)
    return Runs(layouts, sights, np.full(CARELESS_RUNS, weight / CARELESS_RUNS))


class Student:
    """Leans toward the layouts and the reveals that hurt Jack most. With less slack, it leans further.

    To answer every layout in every step would be too slow. It keeps each one's latest score, and studies a
    sample, mostly of those that were low or are long out of date.
    """

    def __init__(self, tree: Tree, sheets: Sequence[Floats], rng: np.random.Generator) -> None:
        self._tree, self._rng = tree, rng
        self._latest = _log(all_scores(tree, sheets))
        # A moving average. A layout that stays low gains weight, without the jumps of a small slack.
        self._usual = np.zeros(len(LAYOUTS))
        self._ages = np.zeros(len(LAYOUTS))

    def runs(self, sheets: Sequence[Floats], study: int, slack: float) -> Runs:
        """It studies so many layouts for each last card. The runs' weights add up to 1."""
        self._ages += 1
        self._usual += 0.005 * (self._latest - self._usual)
        priorities = 2.8 * (self._costs() - _DRIFT * np.sqrt(self._ages)) / max(slack, 0.05)
        samples = [self._sample(group, _leaning(priorities[group]), study) for group in BY_LAST]
        studied, sampled = map(np.concatenate, zip(*samples, strict=True))
        dice = self._rng.random((len(studied), _RUNS_PER_LAYOUT, len(WAYS)), real)
        scores, sights = reply(self._tree, sheets, studied, 0.4 * slack, dice)
        self._latest[studied], self._ages[studied] = _log(scores), 0

        # A layout that was unlikely to be studied stands in for others that were not.
        costs = (4 * self._costs()[studied] / slack + np.log(sampled)).reshape(len(DEALT), study)
        chances = np.concatenate([dealt * _leaning(row) for dealt, row in zip(DEALT, costs, strict=True)])
        counts = np.minimum(np.ceil(chances * 8 * len(studied) - 0.01), _RUNS_PER_LAYOUT).astype(int)
        kept = np.arange(_RUNS_PER_LAYOUT) < counts[:, None]
        return Runs(studied.repeat(counts), sights[kept], chances.repeat(counts) / counts.repeat(counts))

    def _costs(self) -> Floats:
        return (self._latest + 3 * self._usual) / 4

    def _sample(self, group: Ints, shares: Floats, count: int) -> tuple[Ints, Floats]:
        """Priority sampling: some distinct layouts, and the chance that each had of being among them."""
        keys = shares / (1 - self._rng.random(len(group)))
        order = np.argpartition(-keys, count)
        chosen = order[:count]
        return group[chosen], np.minimum(1, shares[chosen] / keys[order[count]])


def _leaning(costs: Floats) -> Floats:
    weights = np.exp(costs.min() - costs)
    shares: Floats = weights / weights.sum()
    return shares


def _log(values: Floats) -> Floats:
    logs: Floats = np.log(np.maximum(values, 1e-3), dtype=float)
    return logs
