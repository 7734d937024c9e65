"""One hand's network while it is trained: the same sums as `bots.network`, for many positions at once."""

import numpy as np

from facedown.games.yukatan_jack.bots.network import Network, facts
from facedown.games.yukatan_jack.bots.path import Position, moves
from solve_jack.layouts import Floats, Ints

_BATCH = 2048  # positions at a time, to stay in the processor's cache


class Weights:
    """A matrix that climbs its gradient by Adam's rule."""

    def __init__(self, values: Floats) -> None:
        self.values: Floats = values.astype(np.float32)
        self._mean = np.zeros_like(self.values)
        self._square = np.zeros_like(self.values)
        self._steps = 0

    def climb(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += (gradient - self._mean) * max(0.2, 1 / self._steps)
        self._square += (gradient**2 - self._square) * max(0.005, 1 / self._steps)
        self.values += rate * self._mean / (np.sqrt(self._square) + 1e-9)


class Learner:
    def __init__(self, positions: list[Position], width: int, rng: np.random.Generator) -> None:
        count = len(facts(positions[0]))
        self._known: Floats = np.zeros((len(positions), count), np.float32)
        for row, position in zip(self._known, positions, strict=True):
            row[:] = facts(position)
        self._units = Weights(rng.normal(0, count**-0.5, (width, count)))
        self._moves = Weights(rng.normal(0, 0.05, (len(moves(positions[0].hand)), width)))

    def _layer(self, known: Floats) -> Floats:
        layer: Floats = self._units.values @ known.T
        return np.maximum(layer, 0, out=layer)

    def odds(self, numbers: Ints | slice) -> Floats:
        """By move and position."""
        scores = self._moves.values @ self._layer(self._known[numbers])
        # The floor keeps clear of denormal floats, which are very slow.
        weights = np.exp(np.maximum(scores - scores.max(axis=0), -20))
        odds: Floats = weights / weights.sum(axis=0)
        return odds

    def all_odds(self) -> Floats:
        starts = range(0, len(self._known), _BATCH)
        return np.hstack([self.odds(slice(start, start + _BATCH)) for start in starts])

    def climb(self, numbers: Ints, gradient: Floats, rate: float) -> None:
        """`gradient` is that of the scores before the softmax, by move and position."""
        known = self._known[numbers]
        layer = self._layer(known)
        self._units.climb((self._moves.values.T @ gradient * (layer > 0)) @ known, rate)
        self._moves.climb(gradient @ layer.T, rate)

    def network(self) -> Network:
        return Network(self._units.values.tolist(), self._moves.values.tolist())
