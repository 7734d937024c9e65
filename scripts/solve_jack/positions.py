"""Numbers every position that Jack can meet, so that his strategy can be held in arrays."""

from dataclasses import dataclass

import numpy as np

from facedown.games.yukatan_jack.bots.network import HANDS
from facedown.games.yukatan_jack.bots.path import DIAMOND, DOWN, KINDS, Hand, Position
from facedown.games.yukatan_jack.cards import SPACES, reach
from solve_jack.layouts import CARDS, Floats, Ints, met
from solve_jack.tree import Turn, bit, grow

# By hand, then by move and position: how often Jack plays it.
Strategy = dict[Hand, Floats]

# A position's key has a digit for the diamonds carried, one for each hidden count, and one for each space.
_BASE = 8
_FIRST_SPACE = 1 + len(KINDS)
_FACES = (DOWN, *KINDS)


@dataclass(frozen=True)
class Atlas:
    root: Turn
    positions: dict[Hand, list[Position]]
    numbers: dict[Turn, Ints]  # by layout and `shown`, an index into the hand's positions


def chart(reveals: str) -> Atlas:
    root = grow(each_move=reveals == "each_move")
    atlas = Atlas(root, {}, {})
    for hand in HANDS:
        turns = [turn for turn in root.walk() if turn.hand == hand]
        known = _distinct(np.concatenate([_distinct(_keys(turn)) for turn in turns]))
        atlas.positions[hand] = [_position(hand, key) for key in known.tolist()]
        for turn in turns:
            atlas.numbers[turn] = np.searchsorted(known, _keys(turn)).astype(np.min_scalar_type(len(known)))
    return atlas


def _distinct(keys: Ints) -> Ints:
    # Several times as fast as np.unique on millions of keys.
    ordered = np.sort(keys, axis=None)
    distinct: Ints = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    return distinct


def _keys(turn: Turn) -> Ints:
    """By layout and `shown`. Each card adds its own term to the key, so one product gives them all."""
    terms = np.zeros((len(SPACES), len(KINDS), len(turn.shown)))
    for space in SPACES:
        up = turn.shown & bit(space) > 0
        for kind in range(len(KINDS)):
            terms[space - 1, kind, ~up] = _BASE ** (1 + kind)
            if space in reach(turn.hand):
                terms[space - 1, kind, up] = (1 + kind) * _BASE ** (_FIRST_SPACE + space - 1)
    laid = np.eye(len(KINDS))[CARDS]
    keys: Ints = np.tensordot(laid, terms).astype(np.int64)
    keys += met(DIAMOND, turn.landed)[:, None]
    return keys


def _position(hand: Hand, key: int) -> Position:
    digits = f"{key:0{_FIRST_SPACE + len(SPACES)}o}"[::-1]
    ahead = "".join(_FACES[int(digits[_FIRST_SPACE + space - 1])] for space in reach(hand))
    return Position(hand, int(digits[0]), ahead, tuple(map(int, digits[1:_FIRST_SPACE])))
