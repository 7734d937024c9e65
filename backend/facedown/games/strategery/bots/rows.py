"""Choosing the row to lay."""

from collections.abc import Sequence
from random import Random

from facedown.engine.cards import Card
from facedown.engine.types import SEATS
from facedown.games.strategery.board import HOME_ROWS
from facedown.games.strategery.bots.choices import unseen
from facedown.games.strategery.bots.node import best_first, node_of
from facedown.games.strategery.bots.search import Search
from facedown.games.strategery.state import MOST_IN_PLAY, is_three, new_piece
from facedown.games.strategery.wire import View

_CANDIDATES = 16
_FINALISTS = 4


def strong_row(cards: list[Card], random: Random, spare: int = 0) -> list[Card]:
    """Five random cards out of the best `5 + spare`, in random order."""
    pieces = best_first(card for card in cards if not is_three(card))
    return random.sample(pieces[: MOST_IN_PLAY + spare], min(MOST_IN_PLAY, len(pieces)))


def searched_row(view: View, random: Random, search: Search) -> list[Card]:
    """Searches the opening of several strong rows against guessed enemy rows, pruning the worst."""
    hand, others = view["hand"] or [], unseen(view)
    rows = [tuple(strong_row(hand, random, spare=number % 2)) for number in range(_CANDIDATES)]
    totals = dict.fromkeys(rows, 0)
    deals = 0
    while len(totals) > 1:
        random.shuffle(others)
        their_cards, pile = others[view["pile"] :], others[: view["pile"]]
        their_row = strong_row(their_cards, random)
        values = {}
        for row in totals:
            if search.out_of_budget:
                return list(max(totals, key=totals.__getitem__))
            values[row] = totals[row] + opening_value(search, (hand, their_cards), (row, their_row), pile)
        deals += 1
        kept = max(_FINALISTS, _CANDIDATES - deals)
        totals = {row: values[row] for row in sorted(values, key=values.__getitem__)[-kept:]}
    return list(rows[0])


def opening_value(
    search: Search, dealt: Sequence[Sequence[Card]], rows: Sequence[Sequence[Card]], pile: list[Card]
) -> int:
    """For the first of each pair: the value of moving first, plus that of moving second."""
    # The board is the same from either side, so this seat may as well be 0.
    board = {
        square: new_piece(seat, card)
        for seat in SEATS
        for square, card in zip(HOME_ROWS[seat], rows[seat], strict=False)
    }
    hands = [[card for card in dealt[seat] if card not in rows[seat]] for seat in SEATS]
    first, second = (search.turn(node_of(board, seat, hands, pile, 0), 1) for seat in SEATS)
    return first - second
