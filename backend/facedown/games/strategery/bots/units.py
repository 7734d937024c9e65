"""Pieces as the search holds them: the rules' own moves and combat, worked out once into bit masks.

A square is its index in `SQUARES`, and a set of squares is a mask with those bits.
"""

from functools import cache

from facedown.games.strategery.board import RAYS, SQUARES
from facedown.games.strategery.combat import VALUES, combat
from facedown.games.strategery.wire import Piece

# Tuned by self-play. A low card is worth little, since taking it earns the other seat a draw.
_BY_VALUE = dict(enumerate((200, 260, 340, 450, 580, 740, 950, 1200, 1500, 1950), 4))
WORTH = {"A": 1200, "2": 650, "3": 500, "J": 1600, "Q": 2000} | {
    rank: _BY_VALUE[VALUES[rank]] for rank in "456789TK"
}
PLACING_GAIN = 100
IN_HAND = {rank: worth - PLACING_GAIN for rank, worth in WORTH.items()}
_PER_MOVE = {"J": 12, "Q": 4}  # for standing where it has more moves
_PER_STEP = 6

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
    """A rank, with the 3s that its owner and the other seat have put on it."""

    __slots__ = ("beats", "fells", "foreign", "kind", "own", "range", "rank", "routes", "worth")

    def __init__(self, rank: str, own: int, foreign: int) -> None:
        threes = own + foreign
        self.rank, self.own, self.foreign = rank, own, foreign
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
        self.fells = [outcome != "loses" for outcome in outcomes]

    def reach(self, square: int, occupied: int) -> int:
        if self.rank != "Q":
            return self.range[square]
        return sum([1 << target for target, way in self.routes[square].items() if not way & occupied])


@cache
def unit(rank: str, own: int, foreign: int) -> Unit:
    return Unit(rank, own, foreign)


def unit_of(piece: Piece) -> Unit:
    own = sum(three["owner"] == piece["owner"] for three in piece["threes"])
    return unit(piece["card"][0], own, len(piece["threes"]) - own)
