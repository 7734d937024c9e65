"""The review: how the match stood after each step, and what each move and placing gave away."""

from collections.abc import Sequence
from math import atanh, ceil, tanh
from random import Random

from facedown.engine.cards import DECK, Card
from facedown.engine.review import Judgement, ReplayStep, good_threshold, share_of
from facedown.engine.types import Seat
from facedown.games.strategery.bots.choices import choices, face_up, guess_node
from facedown.games.strategery.bots.node import hand_worth
from facedown.games.strategery.bots.search import Choice, Search
from facedown.games.strategery.reasons import why
from facedown.games.strategery.views import turn_prompt
from facedown.games.strategery.wire import Action, Event, Note, Options, TurnAction, View

_STANDING_NODES = 1200
_DECISION_NODES = 700
_LEAST_LOSS = 0.02  # a smaller loss is within the search's own error


def standing(options: Options, view: View) -> float:
    """Seat 0's expected share, by a search that sees both hands."""
    turn = view["turn"]
    if turn is None:
        first, second = _worths(view)
        return _share(first - second, _scale(options, view))
    best = Search(_STANDING_NODES).best(_choices(view, turn, view["open_hands"][turn]))
    return share_of(turn, _share(best.value, _scale(options, view)))


def look_back(events: list[Event]) -> int:
    return 1


def judge(options: Options, steps: Sequence[ReplayStep[Action, View, Event]], fall: float) -> Judgement[Note]:
    """The loss is the part of the `fall` that a search of the mover's own view foresees."""
    seat, action = steps[-1]["seat"], steps[-1]["action"]
    if seat is None or action is None or action["kind"] == "setup":
        return Judgement()
    view, scale = steps[-2]["views"][seat], _scale(options, steps[-2]["open"])
    hand = view["hand"] or []
    found, search = _choices(view, seat, hand), Search(_DECISION_NODES)
    ranked = search.first_pass(found)
    best = search.deepen(ranked)
    played = next(choice for choice in found if action in _in_any_suit(choice, hand))
    top = _share(best.value, scale)
    got = top if played is best.choice else _share(search.value(played, best.depth), scale)

    if top - got < _LEAST_LOSS:
        middling = ranked[len(ranked) // 2].choice
        return Judgement(gain=max(0.0, got - _share(search.value(middling, best.depth), scale)))
    if fall < _LEAST_LOSS:
        return Judgement()

    least = ceil(scale * atanh(2 * good_threshold(top, got) - 1))
    # As in `Search.deepen`, an action that fails at one depth less is not searched at full depth.
    depths = range(max(best.depth - 1, 0), best.depth + 1)
    good = [best.choice] + [
        choice
        for choice in found
        if choice is not best.choice and choice is not played
        if all(search.reaches(choice, depth, least) for depth in depths)
    ]
    better = best.choice.action
    note: Note = {
        "better": better,
        "card": _card_of(better, view),
        "why": why(face_up(view), best.choice, played._replace(action=action)),
        "good": [action for choice in good for action in _in_any_suit(choice, hand)],
    }
    return Judgement(loss=min(top - got, fall), note=note)


def _choices(view: View, seat: Seat, hand: list[Card]) -> list[Choice]:
    # No view holds the pile's order, so guess it, with a fixed seed to make reviews repeatable.
    return choices(guess_node(view, seat, Random(0)), turn_prompt(view["phase"], face_up(view), seat, hand))


def _in_any_suit(choice: Choice, hand: list[Card]) -> list[TurnAction]:
    """Expands a placing to every card of its rank in the hand, since the search ignores suits."""
    action = choice.action
    if action["kind"] != "place":
        return [action]
    return [{**action, "card": card} for card in hand if card[0] == action["card"][0]]


def _card_of(action: TurnAction, view: View) -> Card | None:
    if action["kind"] == "move":
        return view["board"][action["from"]]["card"]
    return action["card"] if action["kind"] == "place" else None


def _worths(view: View) -> list[int]:
    """The total worth of each seat's hand and pieces, from an open view."""
    cards = [list(hand) for hand in view["open_hands"]]
    for piece in face_up(view).values():
        cards[piece["owner"]].append(piece["card"])
    return list(map(hand_worth, cards))


def _scale(options: Options, view: View) -> float:
    """A lead counts for less while more cards are left, and with a larger pile. Fitted to self-play."""
    pile = len(DECK) - 2 * options.hand_size
    return (500 + 0.1 * sum(_worths(view))) * (1 + 0.07 * pile)


def _share(value: int, scale: float) -> float:
    return (1 + tanh(value / scale)) / 2
