"""Weighs a row, by its first turns against rows that the other player might lay."""

from functools import lru_cache
from random import Random
from statistics import fmean

from facedown.engine.cards import DECK, Card
from facedown.engine.review import Judgement
from facedown.engine.types import Seat, other
from facedown.games.strategery.board import HOME_ROWS
from facedown.games.strategery.bots.node import best_first
from facedown.games.strategery.bots.rows import opening_value, strong_row
from facedown.games.strategery.bots.search import Search
from facedown.games.strategery.judge.scale import scale_of, share
from facedown.games.strategery.state import MOST_IN_PLAY, Cards
from facedown.games.strategery.wire import Note, Options, SetupAction, View, WhyOther

_LEAST_LOSS = 0.03  # a smaller one may be the luck of the guesses
_CANDIDATES = 8
# The best row is chosen on some guesses and compared on others, so that its luck counts for nothing.
_CHOOSING, _COMPARING = range(6), range(6, 24)


def best_row(view: View, seat: Seat, hand: list[Card]) -> list[Card]:
    return list(_best_row(tuple(best_first(hand)), _their_count(view, seat)))


def weigh_row(options: Options, view: View, seat: Seat, hand: list[Card], row: list[Card]) -> Judgement[Note]:
    """`hand` includes the row."""
    better, scale = best_row(view, seat, hand), scale_of(options, view)
    cards, theirs = tuple(best_first(hand)), _their_count(view, seat)
    top, got = (share(_value(cards, theirs, tuple(each), _COMPARING), scale) for each in (better, row))
    if top - got < _LEAST_LOSS:
        return Judgement()
    action: SetupAction = {"kind": "setup", "cards": better}
    why: WhyOther = {"kind": "first_turns"}
    return Judgement(top - got, note={"better": action, "card": None, "why": why, "good": [action]})


def _their_count(view: View, seat: Seat) -> int:
    return view["hands"][other(seat)] + MOST_IN_PLAY * (HOME_ROWS[other(seat)][0] in view["board"])


@lru_cache(maxsize=64)
def _best_row(hand: Cards, their_count: int) -> Cards:
    random = Random(0)
    rows = [tuple(strong_row(list(hand), random, spare=number % 2)) for number in range(_CANDIDATES)]
    return max(rows, key=lambda row: _value(hand, their_count, row, _CHOOSING))


@lru_cache(maxsize=256)
def _value(hand: Cards, their_count: int, row: Cards, guesses: range) -> float:
    def against(random: Random) -> float:
        others = random.sample([card for card in DECK if card not in hand], len(DECK) - len(hand))
        theirs, pile = others[:their_count], others[their_count:]
        return opening_value(Search(0), (hand, theirs), (row, strong_row(theirs, random)), pile) / 2

    return fmean(against(Random(guess)) for guess in guesses)
