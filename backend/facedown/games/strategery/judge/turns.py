"""Weighs a move, a placing or a pass, by a search as large as `hard`'s."""

from math import ceil
from random import Random

from facedown.engine.cards import Card
from facedown.engine.review import Judgement
from facedown.engine.types import Seat
from facedown.games.strategery.bots import HARD_NODES
from facedown.games.strategery.bots.choices import choices, face_up, guess_node
from facedown.games.strategery.bots.search import Choice, Search
from facedown.games.strategery.judge.reasons import why
from facedown.games.strategery.judge.scale import scale_of, share, value_of
from facedown.games.strategery.views import turn_prompt
from facedown.games.strategery.wire import Note, Options, TurnAction, View

LEAST_LOSS = 0.03  # a smaller one too often goes away in a deeper search

_NODES = HARD_NODES
_GLANCE_NODES = 700


def best_action(view: View, seat: Seat) -> TurnAction:
    return Search(_NODES).best(choices_in(view, seat, view["hand"] or [])).choice.action


def glance(options: Options, view: View, seat: Seat, action: TurnAction) -> tuple[float, float]:
    """By a small search: the share that the action loses against the best, and gains over a middling one."""
    found, search, scale = (
        choices_in(view, seat, view["hand"] or []),
        Search(_GLANCE_NODES),
        scale_of(options, view),
    )
    ranked = search.first_pass(found)
    best, played = search.deepen(ranked), choice_of(action, found, view)
    got = share(best.value if played is best.choice else search.value(played, best.depth), scale)
    middling = share(search.value(ranked[len(ranked) // 2].choice, best.depth), scale)
    return share(best.value, scale) - got, max(got - middling, 0)


def weigh_turn(options: Options, view: View, seat: Seat, action: TurnAction) -> Judgement[Note]:
    hand, scale = view["hand"] or [], scale_of(options, view)
    found, search = choices_in(view, seat, hand), Search(_NODES)
    best, played = search.best(found), choice_of(action, found, view)
    if played is best.choice:
        return Judgement()
    top, shallower = share(best.value, scale), max(best.depth - 1, 0)
    least = ceil(value_of(top - LEAST_LOSS, scale)) if top > LEAST_LOSS else best.value

    loss = top - share(search.value(played, best.depth), scale)
    if loss < LEAST_LOSS:
        return Judgement()
    # A loss that shows at only one depth is most often the horizon's. This needs an empty cache.
    again = Search(0)
    if (
        share(again.value(best.choice, shallower), scale) - share(again.value(played, shallower), scale)
        < LEAST_LOSS / 2
    ):
        return Judgement()
    # As in `Search.deepen`, an action that fails at one depth less is not searched at full depth.
    good = [best.choice] + [
        choice
        for choice in found
        if choice is not best.choice and choice is not played
        if all(search.reaches(choice, depth, least) for depth in (shallower, best.depth))
    ]
    note: Note = {
        "better": best.choice.action,
        "card": _card_of(best.choice.action, view),
        "why": why(face_up(view), best.choice, played._replace(action=action)),
        "good": [action for choice in good for action in _in_any_suit(choice, hand)],
    }
    return Judgement(loss, note=note)


def choices_in(view: View, seat: Seat, hand: list[Card]) -> list[Choice]:
    # No view holds the pile's order, so guess it, with a fixed seed to make the judge repeatable.
    return choices(guess_node(view, seat, Random(0)), turn_prompt(view["phase"], face_up(view), seat, hand))


def choice_of(action: TurnAction, found: list[Choice], view: View) -> Choice:
    return next(choice for choice in found if action in _in_any_suit(choice, view["hand"] or []))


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
