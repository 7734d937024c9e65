"""A run as a tree of Jack's turns, each with every set of cards that can be face up by then.

A set of spaces is a bit mask, with space 1 in the lowest bit.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from facedown.games.yukatan_jack.bots.path import Hand, Route, moves, routes
from facedown.games.yukatan_jack.cards import MOVES, SPACES, position, without
from solve_jack.layouts import Ints


@dataclass(frozen=True, eq=False)
class Turn:
    """The Crypt reveals, then Jack has a choice of moves."""

    landed: Route
    hand: Hand
    shown: Ints  # the sets that can be up after the reveal
    # Row by row, for each set that can be up before the reveal, the indices into `shown` that it leads to.
    # A short row is padded with its first entry, and `widths` has the true lengths.
    reveals: Ints
    widths: Ints
    rows: Ints  # for each of the previous turn's `shown`, the row of `reveals` after Jack has landed here
    after: "list[Turn | Route]"  # by move: his next choice, or his whole route if he has none left

    def walk(self) -> "Iterator[Turn]":
        """This turn and all later ones, parents first."""
        yield self
        for branch in self.after:
            if isinstance(branch, Turn):
                yield from branch.walk()


def bit(space: int) -> int:
    return 1 << space - 1


def grow(each_move: bool, landed: Route = (), hand: Hand = MOVES, up: Ints | None = None) -> Turn:
    before, rows = np.unique([0] if up is None else up, return_inverse=True)
    options = [_with_two_more(mask) if each_move or not landed else [mask] for mask in before.tolist()]
    widths = np.array([len(row) for row in options])
    padded = np.array([row + row[:1] * (widths.max() - len(row)) for row in options])
    shown, reveals = np.unique(padded, return_inverse=True)

    after: list[Turn | Route] = []
    for steps in moves(hand):
        space, rest = position(hand) + steps, without(hand, steps)
        if len(moves(rest)) > 1:
            after.append(grow(each_move, (*landed, space), rest, shown | bit(space)))
        else:
            after.append((*landed, space, *routes(rest)[0]))
    return Turn(landed, hand, shown, reveals, widths, rows, after)


def _with_two_more(mask: int) -> list[int]:
    # At least three cards are still down at Jack's last choice, so there is always a pair.
    down = [bit(space) for space in SPACES if not mask & bit(space)]
    return [mask | one | two for one, two in combinations(down, 2)]
