"""Choosing the row to lay."""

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
        their_cards, pile = others[: len(hand)], others[len(hand) :]
        their_row = strong_row(their_cards, random)
        values = {}
        for row in totals:
            if search.out_of_budget:
                return list(max(totals, key=totals.__getitem__))
            # The board is the same from either side, so this seat may as well be 0.
            board = {
                square: new_piece(seat, card)
                for seat, laid in zip(SEATS, (row, their_row), strict=True)
                for square, card in zip(HOME_ROWS[seat], laid, strict=False)
            }
            hands = [[c for c in hand if c not in row], [c for c in their_cards if c not in their_row]]
            first, second = (search.turn(node_of(board, seat, hands, pile, 0), 1) for seat in SEATS)
            values[row] = totals[row] + first - second
        deals += 1
        kept = max(_FINALISTS, _CANDIDATES - deals)
        totals = {row: values[row] for row in sorted(values, key=values.__getitem__)[-kept:]}
    return list(rows[0])
