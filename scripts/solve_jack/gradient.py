"""How Jack's score in some runs changes with each number of his sheets."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from facedown.games.yukatan_jack.bots.network import WAYS
from solve_jack.layouts import CARDS, PAYOFFS, Floats, Ints
from solve_jack.sheets import FIRST_MOVE, FIRST_TALLY, KINDS_OF_CARD, TALLIES, compiled, obvious, real
from solve_jack.tree import Tree, onward
from solve_jack.worst_crypt import FIRST_LAST_CHOICE, POOL

_ONWARD = {way: onward(way) for way in WAYS}
_FLAT = 2e-5  # of a run's weight: a slope that is not worth following


class Runs(NamedTuple):
    layouts: Ints
    sights: Ints  # by run and turn: what Jack meets, should he get there
    weights: Floats

    def plus(self, other: "Runs") -> "Runs":
        return Runs(
            np.concatenate([self.layouts, other.layouts]),
            np.concatenate([self.sights, other.sights]),
            np.concatenate([self.weights, other.weights]),
        )


def gradient(tree: Tree, sheets: Sequence[Floats], runs: Runs, mixing: float) -> tuple[Floats, list[Floats]]:
    """The runs' scores, and a gradient for each sheet. It follows every route, so moves add no noise.

    `mixing` rewards mixed odds, without which a move that is dropped early never comes back.
    """
    cards, ups, turns = CARDS[runs.layouts], tree.up[runs.sights.T.copy()], range(len(WAYS))

    def forward(turn: int) -> Floats:
        last = turn >= FIRST_LAST_CHOICE
        scores = _move_scores(sheets[turn], cards, ups[turn], tree.landings[turn], last)
        # The floor keeps clear of denormal floats, which are very slow.
        weights = np.exp(np.maximum(scores - scores.max(axis=0), -20))
        odds: Floats = weights / weights.sum(axis=0)
        return odds

    odds, slopes = list(POOL.map(forward, turns)), {}

    def score(turn: int, reached: Floats) -> Floats:
        scores = np.array(
            [
                score(child, reached * chance) if child >= 0 else PAYOFFS[later][runs.layouts]
                for later, child, chance in zip(
                    _ONWARD[WAYS[turn]], tree.children[turn], odds[turn], strict=False
                )
            ]
        )
        rewards = scores - mixing * np.log(odds[turn])
        slopes[turn] = (reached * odds[turn] * (rewards - (odds[turn] * rewards).sum(axis=0)))[:-1]
        mean: Floats = (odds[turn] * scores).sum(axis=0)
        return mean

    def backward(turn: int) -> Floats:
        steep = np.flatnonzero(np.abs(slopes[turn]).sum(axis=0) > _FLAT)
        weighted = np.ascontiguousarray(slopes[turn][:, steep] * runs.weights[steep], real)
        return _sheet_gradient(sheets[turn], cards[steep], ups[turn, steep], weighted)

    by_run = score(0, np.ones(len(cards), real))
    return by_run, list(POOL.map(backward, turns))


@compiled
def _rows(cards: Ints, ups: Ints) -> tuple[Ints, Ints]:
    """By run: the rows that add up to the hidden layer, with the tally's first, and how many there are."""
    rows, counts = np.empty((len(ups), 1 + cards.shape[1]), np.uint32), np.ones(len(ups), np.int64)
    for run, up in enumerate(ups):
        rows[run, 0] = FIRST_TALLY
        for space in range(cards.shape[1]):
            if up >> space & 1:
                rows[run, 0] += TALLIES[cards[run, space]]
                rows[run, counts[run]] = space * KINDS_OF_CARD + cards[run, space]
                counts[run] += 1
    return rows, counts


@compiled
def _fill_layer(layer: Floats, sheet: Floats, rows: Ints) -> None:
    layer[:] = 0
    for row in rows:
        for unit in range(len(layer)):
            layer[unit] += sheet[row, unit]
    for unit in range(len(layer)):
        layer[unit] = max(layer[unit], real(0))


@compiled
def _move_scores(sheet: Floats, cards: Ints, ups: Ints, landings: Ints, last: bool) -> Floats:
    """Before the softmax, by move and run."""
    (rows, counts), layer = _rows(cards, ups), np.empty(sheet.shape[1], real)
    scores, one, other = np.zeros(((landings >= 0).sum(), len(ups)), real), landings[0], landings[1]
    for run, up in enumerate(ups):
        if last:
            near, far = cards[run, one] if up >> one & 1 else -1, cards[run, other] if up >> other & 1 else -1
            scores[0, run] = obvious(near, far, rows[run, 0] - FIRST_TALLY)
            if scores[0, run]:
                continue
        _fill_layer(layer, sheet, rows[run, : counts[run]])
        for move in range(len(scores) - 1):
            total, row = real(0), np.uint32(FIRST_MOVE + move)
            for unit in range(len(layer)):
                total += layer[unit] * sheet[row, unit]
            scores[move, run] = total
    return scores


@compiled
def _sheet_gradient(sheet: Floats, cards: Ints, ups: Ints, slopes: Floats) -> Floats:
    """`slopes` is the gradient of the scores before the softmax, by move and run."""
    (rows, counts), result = _rows(cards, ups), np.zeros_like(sheet)
    layer, pull = np.empty(sheet.shape[1], real), np.empty(sheet.shape[1], real)
    for run in range(len(ups)):
        _fill_layer(layer, sheet, rows[run, : counts[run]])
        pull[:] = 0
        for move in range(len(slopes)):
            slope, row = slopes[move, run], np.uint32(FIRST_MOVE + move)
            for unit in range(len(layer)):
                result[row, unit] += slope * layer[unit]
                pull[unit] += slope * sheet[row, unit] * real(layer[unit] > 0)
        for row in rows[run, : counts[run]]:
            for unit in range(len(layer)):
                result[row, unit] += pull[unit]
    return result
