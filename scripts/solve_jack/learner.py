"""Networks while they are trained: all those for one number of moves made, in one stack."""

from collections.abc import Sequence

import numpy as np

from facedown.games.yukatan_jack.bots.network import Network
from facedown.games.yukatan_jack.path import Route, hand_after, moves
from solve_jack.layouts import Floats
from solve_jack.sheets import COUNTED, FIRST_MOVE, FIRST_TALLY, real, sheet
from solve_jack.tree import MOST_MOVES

_DECAY = 0.01
_TURN_EVERY = 50  # steps


class Weights:
    """A stack of matrices that climbs its gradient by Adam's rule.

    Facts go together, so it measures its steps along the gradient's own axes, as the SOAP optimizer does.
    """

    def __init__(self, values: Floats) -> None:
        self.values: Floats = values.astype(real)
        self._mean: Floats = np.zeros_like(self.values)
        self._square: Floats = np.zeros_like(self.values)
        self._axes: Floats = np.tile(np.eye(values.shape[1], dtype=real), (len(values), 1, 1))
        self._spread: Floats = np.zeros_like(self._axes)
        self._steps = 0

    def climb(self, gradient: Floats, rate: float) -> None:
        if self._steps % 2 == 0:
            self._spread *= 0.98
            self._spread += gradient @ gradient.mT
        if self._steps % _TURN_EVERY == 0:
            axes = np.linalg.eigh(self._spread.astype(float)).eigenvectors.astype(real)
            self._square, self._axes = (axes.mT @ self._axes) ** 2 @ self._square, axes
        self._steps += 1
        self._mean += (gradient - self._mean) * max(0.1, 1 / self._steps)
        self._square += ((self._axes.mT @ gradient) ** 2 - self._square) * max(0.01, 1 / self._steps)
        step = self._axes @ (self._axes.mT @ self._mean / (np.sqrt(self._square) + 1e-9))
        self.values += rate * (step - _DECAY * self.values)


class Learner:
    def __init__(self, ways: Sequence[Route], width: int, rng: np.random.Generator) -> None:
        self._choices = [len(moves(hand_after(way))) - 1 for way in ways]
        self._used = np.arange(MOST_MOVES - 1)[:, None] < np.array(self._choices)[:, None, None]
        self._by_fact = Weights(rng.normal(0, 0.25, (len(ways), FIRST_TALLY + COUNTED.shape[1], width)))
        self._by_move = Weights(rng.normal(0, 0.015, (len(ways), MOST_MOVES - 1, width)))
        self._lay_out()

    def _lay_out(self) -> None:
        self.sheets = sheet(self._by_fact.values, self._by_move.values * self._used)

    def climb(self, gradients: Sequence[Floats], rate: float) -> None:
        cards, tallies, by_move = np.split(np.stack(gradients), [FIRST_TALLY, FIRST_MOVE], axis=1)
        self._by_fact.climb(np.concatenate([cards, COUNTED.T @ tallies], axis=1), rate)
        self._by_move.climb(by_move, rate / 2)
        self._lay_out()

    def networks(self) -> list[Network]:
        parts = zip(self._by_fact.values, self._by_move.values, self._choices, strict=True)
        return [Network(by_fact.T.tolist(), by_move[:count].tolist()) for by_fact, by_move, count in parts]
