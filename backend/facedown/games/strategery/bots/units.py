"""The search's form of a piece, with the rules' moves and combat precomputed as bit masks and tables.

A square is its index in `SQUARES`, and a set of squares is a mask with those bits.
"""

from functools import cache

from facedown.games.strategery.board import RAYS, SQUARES
from facedown.games.strategery.combat import VALUES, combat
from facedown.games.strategery.wire import Piece

# Tuned by self-play. A low card is worth little, since whoever takes it draws a card.
_BY_VALUE = dict(enumerate((200, 260, 340, 450, 580, 740, 950, 1200, 1500, 1950), 4))
WORTH = {"A": 1200, "2": 650, "3": 500, "J": 1600, "Q": 2000} | {
    rank: _BY_VALUE[VALUES[rank]] for rank in "456789TK"
}
PLACING_GAIN = 100
IN_HAND = {rank: worth - PLACING_GAIN for rank, worth in WORTH.items()}
_PER_MOVE = {"J": 12, "Q": 4}  # mobility bonus, for each move that a piece has from its square
_PER_STEP = 6  # the same for the other ranks

_KINDS = [(rank, threes) for rank in RAYS for threes in range(5)]


@cache
def squares_in(mask: int) -> tuple[int, ...]:
    return tuple(square for square in range(len(SQUARES)) if mask >> square & 1)


def _mask(squares: tuple[str, ...]) -> int:
    return sum(1 << SQUARES.index(square) for square in squares)


@cache
def _routes(rank: str) -> list[dict[int, int]]:
    """From each square: its targets, each with the squares on the way there."""
    return [
        {SQUARES.index(target): _mask(ray[:far]) for ray in rays for far, target in enumerate(ray)}
        for rays in RAYS[rank].values()
    ]


def _worth(rank: str, threes: int) -> int:
    if rank == "A":
        return WORTH[rank]
    if rank in "JQK":
        return WORTH[rank] + 100 * threes
    if rank == "2":
        return WORTH[rank] + 150 * threes
    return _BY_VALUE[min(VALUES[rank] + 3 * threes, VALUES["K"])]


class Unit:
    """A rank, with the number of 3s on it from its owner and from the enemy."""

    __slots__ = ("beats", "enemy_threes", "kind", "own_threes", "range", "rank", "removes", "routes", "worth")

    def __init__(self, rank: str, own_threes: int, enemy_threes: int) -> None:
        threes = own_threes + enemy_threes
        self.rank, self.own_threes, self.enemy_threes = rank, own_threes, enemy_threes
        self.kind = _KINDS.index((rank, threes))
        self.routes = _routes(rank)
        self.range = [sum(1 << target for target in routes) for routes in self.routes]
        per_move = _PER_MOVE.get(rank, _PER_STEP)
        self.worth = [_worth(rank, threes) + per_move * len(routes) for routes in self.routes]
        outcomes = [
            combat(rank, VALUES[rank] + 3 * threes, defender, VALUES[defender] + 3 * carried)[0]
            for defender, carried in _KINDS
        ]
        # By the defender's kind: whether this unit survives its attack, and whether the defender falls.
        self.beats = [outcome == "wins" for outcome in outcomes]
        self.removes = [outcome != "loses" for outcome in outcomes]

    def reach(self, square: int, occupied: int) -> int:
        if self.rank != "Q":
            return self.range[square]
        return sum([1 << target for target, way in self.routes[square].items() if not way & occupied])


@cache
def unit(rank: str, own_threes: int, enemy_threes: int) -> Unit:
    return Unit(rank, own_threes, enemy_threes)


def unit_of(piece: Piece) -> Unit:
    own_threes = sum(three["owner"] == piece["owner"] for three in piece["threes"])
    return unit(piece["card"][0], own_threes, len(piece["threes"]) - own_threes)
