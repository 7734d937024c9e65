"""A card is two letters: its rank, then its suit."""

from typing import Annotated, Literal

from pydantic import StringConstraints

Suit = Literal["S", "C", "D", "H"]
Card = Annotated[str, StringConstraints(pattern=r"^[A2-9TJQK][SCDH]$")]

RANKS = "A23456789TJQK"
SUITS: tuple[Suit, ...] = ("S", "C", "D", "H")
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)


def is_black(card: Card) -> bool:
    return card[1] in "SC"
