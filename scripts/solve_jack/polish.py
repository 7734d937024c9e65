"""Wins back what Jack loses when his units are rounded to 8 bits, by training only the moves' weights."""

from collections.abc import Iterable, Sequence

import numpy as np

from facedown.games.yukatan_jack.bots.network import Network, pack, unpack
from solve_jack.gradient import gradient
from solve_jack.learner import Weights
from solve_jack.sheets import FIRST_MOVE, sheet_of
from solve_jack.sparring import Student, careless
from solve_jack.tree import Tree

RATE = 1.6e-6  # at first. It is tiny because a rounded unit's weights run up to 127.


def polish(tree: Tree, trained: Sequence[Network], progress: Iterable[float]) -> list[Network]:
    """`progress` goes from 0 toward 1, with a value for each step."""
    rng, rounded = np.random.default_rng(0), list(unpack(pack(trained)).values())
    sheets = [sheet_of(network) for network in rounded]
    by_move = [Weights(np.array([network.moves])) for network in rounded]
    student = Student(tree, sheets, rng)
    for done in progress:
        runs = student.runs(sheets, study=60, slack=0.003).plus(careless(tree, 0.04, rng))
        _, slopes = gradient(tree, sheets, runs, mixing=0.0001)
        for sheet, slope, weights in zip(sheets, slopes, by_move, strict=True):
            rows = slice(FIRST_MOVE, FIRST_MOVE + weights.values.shape[1])
            weights.climb(slope[None, rows], RATE * (1 - done))
            sheet[rows] = weights.values[0]
    return [Network(old.units, new.values[0].tolist()) for old, new in zip(rounded, by_move, strict=True)]
