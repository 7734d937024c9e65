"""From the search's values to shares of the match."""

from math import atanh, tanh

from facedown.engine.cards import DECK
from facedown.games.strategery.bots.choices import face_up, unseen
from facedown.games.strategery.bots.node import hand_worth
from facedown.games.strategery.wire import Options, View


def scale_of(options: Options, view: View) -> float:
    """A lead counts for less while more cards are left, and with a larger pile. Fitted to self-play.

    Cards that the view doesn't show count as the mean of those unseen.
    """
    known = [piece["card"] for piece in face_up(view).values() if piece["card"]]
    known += [card for hand in view.get("open_hands") or [view["hand"] or []] for card in hand]
    others = unseen(view)
    total = hand_worth(known) + hand_worth(others) * (len(others) - view["pile"]) / max(len(others), 1)
    return scale_for(options, total)


def scale_for(options: Options, total_worth: float) -> float:
    return (500 + 0.1 * total_worth) * (1 + 0.07 * (len(DECK) - sum(options.sizes)))


def share(value: float, scale: float) -> float:
    return (1 + tanh(value / scale)) / 2


def value_of(share: float, scale: float) -> float:
    return scale * atanh(2 * min(max(share, 1e-6), 1 - 1e-6) - 1)
