"""The deal. Saved records depend on the order of its draws, which docs/reference/strategery.md gives."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from facedown.engine.cards import DECK, Card
from facedown.engine.chance import Chance
from facedown.games.strategery.state import MOST_IN_PLAY, is_three
from facedown.games.strategery.wire import Options

# For even hands, as bench/even_hands.py fitted them. A change needs a new version of the rules.
POINTS = dict(zip("A23456789TJQK", (10, 6, 12, 0, 1, 1, 2, 2, 4, 7, 11, 17, 16), strict=True))
BAND = 2  # points either side of the mean

_MEAN = Fraction(sum(POINTS.values()), len(POINTS))


def deal(options: Options, chance: Chance) -> tuple[list[Card], list[Card], list[Card]]:
    """Both hands, and the pile. A deal that fails is thrown away whole, so all the others are as likely."""
    first, second = options.sizes
    while True:
        deck = _shuffled_if_even(first, chance) if options.even_hands else chance.shuffled(DECK)
        hands = deck[:first], deck[first : first + second]
        if all(map(has_row, hands)):
            return *hands, deck[first + second :]


def has_row(hand: Iterable[Card]) -> bool:
    return sum(not is_three(card) for card in hand) >= MOST_IN_PLAY


def is_even(hand: Sequence[Card]) -> bool:
    return abs(sum(POINTS[card[0]] for card in hand) - round(_MEAN * len(hand))) <= BAND


def _shuffled_if_even(size: int, chance: Chance) -> list[Card]:
    """Empty as soon as a hand is not even. Most are not, so the cards are drawn only as they are needed."""
    left, dealt = list(DECK), []
    for _ in range(2):
        dealt += [left.pop(chance.below(len(left))) for _ in range(size)]
        if not is_even(dealt[-size:]):
            return []
    return dealt + chance.shuffled(left)
