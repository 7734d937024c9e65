"""A match's full state, secrets included. It is stored, so old snapshots must load after any change."""

from collections.abc import Iterable
from dataclasses import dataclass

from facedown.engine.cards import RANKS, SUITS, Card
from facedown.engine.types import Result, Seat
from facedown.games.strategery.combat import VALUES
from facedown.games.strategery.wire import LastMove, Phase, Piece, Three

MOST_IN_PLAY = 5
QUIET_LIMIT = 50

Cards = tuple[Card, ...]
# The board holds no secret, so states, views and events share its pieces. Never change a piece in place.
Board = dict[str, Piece]

_ORDER = {rank + suit: (VALUES[rank], SUITS.index(suit)) for rank in RANKS for suit in SUITS}


@dataclass(frozen=True, slots=True)
class State:
    phase: Phase
    turn: Seat | None
    board: Board
    hands: tuple[Cards, Cards]
    pile: Cards  # the top card first
    in_play: tuple[int, int] = (0, 0)
    rows: tuple[Cards, Cards] = ((), ())  # laid face down, until both go on the board
    fallen: Cards = ()
    quiet: int = 0
    last: LastMove | None = None
    result: Result | None = None  # None too when the match was stopped from outside the rules


def sorted_hand(cards: Iterable[Card]) -> Cards:
    """Sorts a hand, so that its order reveals nothing about the deal."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def is_three(card: Card) -> bool:
    return card[0] == "3"


def new_piece(owner: Seat, card: Card) -> Piece:
    return {"owner": owner, "card": card, "threes": [], "value": VALUES[card[0]]}


def with_three(piece: Piece, owner: Seat, card: Card) -> Piece:
    threes: list[Three] = [*piece["threes"], {"owner": owner, "card": card}]
    return {"owner": piece["owner"], "card": piece["card"], "threes": threes, "value": piece["value"] + 3}
