"""A network laid out for compiled code, as a sheet with a column for each unit.

Its rows are one for each space and kind, one for each tally of the cards that are up, and one for each move
but the last. So the hidden layer is a sum of a few rows.
"""

from itertools import product

import numpy as np
from numba import njit

from facedown.games.yukatan_jack.bots.network import WORST_TO_BEST, Network, count_features, load
from facedown.games.yukatan_jack.cards import SPACES
from facedown.games.yukatan_jack.path import COUNTS, KINDS
from solve_jack.layouts import Floats
from solve_jack.tree import MOST_MOVES

compiled = njit(nogil=True, fastmath=True, error_model="numpy")
real = np.float32  # any other float in a sum would halve its speed

_HIDDEN = np.array(list(product(*(range(count, -1, -1) for count in COUNTS))))  # by tally and kind
# What a card that turns up adds to the tally, by kind.
TALLIES = np.array([(COUNTS[1] + 1) * (COUNTS[2] + 1), COUNTS[2] + 1, 1], np.uint32)
COUNTED: Floats = np.array([count_features(hidden) for hidden in _HIDDEN.tolist()], real)

KINDS_OF_CARD = len(KINDS)
FIRST_TALLY = len(SPACES) * KINDS_OF_CARD
FIRST_MOVE = FIRST_TALLY + len(COUNTED)

_WORTHS = np.array([WORST_TO_BEST.index(kind) for kind in KINDS])
_LEAST = np.where(_HIDDEN > 0, _WORTHS, len(KINDS)).min(axis=1)  # of a face-down card, by tally
_MOST = np.where(_HIDDEN > 0, _WORTHS, 0).max(axis=1)
_CERTAIN = 20


def sheet(by_fact: Floats, by_move: Floats) -> Floats:
    """`by_fact` and `by_move` have a column for each unit. They may be stacks of such."""
    cards, counts = by_fact[..., :FIRST_TALLY, :], by_fact[..., FIRST_TALLY:, :]
    return np.concatenate([cards, COUNTED @ counts, by_move], axis=-2)


def shipped(reveals: str) -> list[Floats]:
    """The sheets of the strategy that the bot plays by."""
    return [sheet_of(network) for network in load(reveals).values()]


def sheet_of(network: Network) -> Floats:
    by_move = np.zeros((MOST_MOVES - 1, len(network.units)), real)
    by_move[: len(network.moves)] = network.moves
    return np.ascontiguousarray(sheet(np.array(network.units, real).T, by_move))


@compiled
def obvious(near: int, far: int, tally: int) -> int:
    """At Jack's last choice, the first move's score if no network is needed, or else 0.

    `near` and `far` are the kinds where he can land, or -1 for a face-down card.
    """
    if (_LEAST[tally] if near < 0 else _WORTHS[near]) >= (_MOST[tally] if far < 0 else _WORTHS[far]):
        return _CERTAIN
    if (_LEAST[tally] if far < 0 else _WORTHS[far]) >= (_MOST[tally] if near < 0 else _WORTHS[near]):
        return -_CERTAIN
    return 0


@compiled
def exp(power: real) -> real:
    """For powers up to 0. It is within 1e-4 of the true one, and can be worked out for many at once."""
    small = max(power, real(-_CERTAIN)) * real(1 / 256)
    result = real(1) + small + small * small * real(0.5)
    for _ in range(8):
        result *= result
    return result
