"""A run as flat arrays, for compiled code: Jack's turns, and every set of cards that can be up at each.

A turn is an index into `WAYS`. A set of spaces is a bit mask, with space 1 in the lowest bit. A *sight* is
a turn with the set that is up when Jack moves. A *fork* is a turn with the set that is up before the Crypt
reveals. Both are numbered through the whole tree.
"""

from collections.abc import Callable, Iterable
from itertools import accumulate, combinations
from typing import NamedTuple

import numpy as np

from facedown.games.yukatan_jack.bots.network import WAYS
from facedown.games.yukatan_jack.cards import MOVES, SPACES, position
from facedown.games.yukatan_jack.path import Hand, Route, hand_after, least_telling, moves, routes
from solve_jack.layouts import Ints

Pairs = Callable[[Hand, list[int]], Iterable[Iterable[int]]]  # the reveals that a Crypt will consider

MOST_MOVES = len(moves(MOVES))
ROUTES = len(routes())


def any_pair(hand: Hand, down: list[int]) -> Iterable[Iterable[int]]:
    return combinations(down, 2)


def by_rule(hand: Hand, down: list[int]) -> Iterable[Iterable[int]]:
    return [least_telling(hand, down)]


def onward(way: Route) -> list[Route]:
    """By move: Jack's way to his next choice, or his whole route if he has none left."""
    hand = hand_after(way)
    longer = [(*way, position(hand) + steps) for steps in moves(hand)]
    return [each if each in WAYS else each + routes(hand_after(each))[0] for each in longer]


class Tree(NamedTuple):
    landings: Ints  # by turn and move: the space, counted from 0, or -1 past the last move
    children: Ints  # by turn and move: the next turn, or -1
    first_sight: Ints  # by turn, and one more for the end
    first_fork: Ints  # the same
    first_reveal: Ints  # by fork, an index into `reveals`
    reveals: Ints  # the sights that the Crypt can choose
    up: Ints  # by sight
    after: Ints  # by move and sight: the number of a whole route, or ROUTES plus that of a fork


def grow(each_move: bool, pairs: Pairs = any_pair) -> Tree:
    forks: dict[Route, dict[int, list[int]]] = {}  # the sets that each leads to
    sights: dict[Route, list[int]] = {}
    for way in WAYS:
        before = sorted({up | _bit(way[-1]) for up in sights[way[:-1]]}) if way else [0]
        forks[way] = {up: _revealed(way, up, pairs) if each_move or not way else [up] for up in before}
        sights[way] = sorted({up for options in forks[way].values() for up in options})

    sight_numbers, fork_numbers = _numbered(sights), _numbered(forks)
    landings, children = np.full((2, len(WAYS), MOST_MOVES), -1)
    after = np.zeros((MOST_MOVES, len(sight_numbers)), np.uint16)
    for turn, way in enumerate(WAYS):
        own = [sight_numbers[way, up] for up in sights[way]]
        for move, later in enumerate(onward(way)):
            landings[turn, move] = later[len(way)] - 1
            if later in WAYS:
                children[turn, move] = WAYS.index(later)
                after[move, own] = [ROUTES + fork_numbers[later, up | _bit(later[-1])] for up in sights[way]]
            else:
                after[move, own] = routes().index(later)
    options = [[sight_numbers[way, shown] for shown in forks[way][up]] for way, up in fork_numbers]
    # Unsigned numbers spare the compiled code a check for negative indices.
    return Tree(
        landings,
        children,
        first_sight=np.array([0, *accumulate(map(len, sights.values()))]),
        first_fork=np.array([0, *accumulate(map(len, forks.values()))]),
        first_reveal=np.array([0, *accumulate(map(len, options))], np.uint32),
        reveals=np.concatenate(options).astype(np.uint16),
        up=np.array([up for _, up in sight_numbers], np.uint16),
        after=after,
    )


def _bit(space: int) -> int:
    return 1 << space - 1


def _revealed(way: Route, up: int, pairs: Pairs) -> list[int]:
    # At least three cards are still down at Jack's last choice, so there is always a pair.
    down = [space for space in SPACES if not up & _bit(space)]
    return [up | sum(map(_bit, pair)) for pair in pairs(hand_after(way), down)]


def _numbered(
    by_way: dict[Route, list[int]] | dict[Route, dict[int, list[int]]],
) -> dict[tuple[Route, int], int]:
    return {key: number for number, key in enumerate((way, up) for way in WAYS for up in by_way[way])}
