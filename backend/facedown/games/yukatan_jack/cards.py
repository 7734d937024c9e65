"""The three piles, and what follows from the movement cards alone."""

from functools import cache
from itertools import combinations
from typing import cast

from facedown.engine import cards
from facedown.engine.cards import Card, Suit

MOVEMENT: dict[Card, int] = {"AS": 1, "2C": 2, "2H": 2, "3D": 3, "4S": 4}
CRYPT: tuple[Card, ...] = ("8S", "9S", "TS", "8C", "9C", "TC", "7D", "8D", "9D", "TD", "9H", "TH")
DECK: tuple[Card, ...] = tuple(card for card in cards.DECK if card not in MOVEMENT and card not in CRYPT)
BLACKS = sum(map(cards.is_black, DECK))

MOVES = tuple(MOVEMENT.values())
CRYPT_SUITS = "".join(card[1] for card in CRYPT)
LAST = len(CRYPT)
SPACES = range(1, LAST + 1)


def suits(letters: str) -> list[Suit]:
    return cast("list[Suit]", list(letters))


def suit_at(path: str, space: int) -> Suit:
    return cast("Suit", path[space - 1])


def to_arrange(last: str) -> str:
    """The eleven suits that are left when `last` is dealt, always in the same order."""
    return CRYPT_SUITS.replace(last, "", 1)


def without(moves: tuple[int, ...], steps: int) -> tuple[int, ...]:
    index = moves.index(steps)
    return moves[:index] + moves[index + 1 :]


def position(moves: tuple[int, ...]) -> int:
    """Where Jack stands when these are the moves that he has left."""
    return LAST - sum(moves)


@cache
def reach(moves: tuple[int, ...]) -> tuple[int, ...]:
    """Every space that Jack can still land on."""
    distances = {sum(some) for count in range(len(moves)) for some in combinations(moves, count + 1)}
    return tuple(position(moves) + distance for distance in sorted(distances))


@cache
def held(moves: tuple[int, ...]) -> tuple[Card, ...]:
    """The movement cards that have these `moves` as their steps. Of the two 2s, the club is played first."""
    left = list(moves)
    hand = []
    for card, steps in reversed(MOVEMENT.items()):
        if steps in left:
            left.remove(steps)
            hand.append(card)
    return tuple(reversed(hand))
