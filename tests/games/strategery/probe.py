"""What the contract suite needs to know about Strategery."""

from dataclasses import replace
from itertools import islice

from facedown.engine.cards import DECK
from facedown.engine.types import SEATS
from facedown.games.strategery.board import SQUARES
from facedown.games.strategery.state import is_three, sorted_hand


def reshuffle(state, viewer, random):
    """Deals the pile, and the hand and face-down row of any other seat, again among themselves."""
    others = [seat for seat in SEATS if seat != viewer]
    unknown = [*state.pile, *(card for seat in others for card in state.hands[seat] + state.rows[seat])]
    hands, rows = list(state.hands), list(state.rows)
    random.shuffle(unknown)
    for seat in others:
        rows[seat] = tuple([card for card in unknown if not is_three(card)][: len(rows[seat])])
        unknown = [card for card in unknown if card not in rows[seat]]
    random.shuffle(unknown)
    rest = iter(unknown)
    for seat in others:
        hands[seat] = sorted_hand(islice(rest, len(hands[seat])))
    return replace(state, hands=tuple(hands), rows=tuple(rows), pile=tuple(rest))


def cards(state):
    on_board = [each["card"] for piece in state.board.values() for each in (piece, *piece["threes"])]
    return [*on_board, *state.pile, *state.fallen, *sum(state.hands + state.rows, ())]


def listed(prompt, random):
    if prompt["kind"] == "setup":
        return [{"kind": "setup", "cards": random.sample(prompt["cards"], 5)} for _ in range(20)]
    if prompt["kind"] == "move":
        return [_move(move["from"], move["to"]) for move in prompt["moves"]]
    places = [_place(card, square) for card, squares in prompt["places"].items() for square in squares]
    return [*places, {"kind": "pass"}]


def unlisted(prompt, random):
    actions = [
        {"kind": "pass"},
        {"kind": "setup", "cards": random.sample(DECK, 5)},
        _move(*random.choices(SQUARES, k=2)),
        _place(random.choice(DECK), random.choice(SQUARES)),
    ]
    if prompt is None:
        return actions
    if prompt["kind"] == "setup":
        four = random.sample(prompt["cards"], 4)
        wrong = [*four, *(card for card in DECK if card not in prompt["cards"])]
        rows = [{"kind": "setup", "cards": [*four, card]} for card in wrong]
        return [action for action in actions if action["kind"] != "setup"] + rows
    if prompt["kind"] == "move":
        origins = [random.choice(SQUARES), *sorted({move["from"] for move in prompt["moves"]})]
        actions += [_move(origin, target) for origin in origins for target in SQUARES]
    else:
        actions += [_place(card, random.choice(SQUARES)) for card in DECK]
        actions += [_place(card, square) for card in list(prompt["places"])[:3] for square in SQUARES]
    allowed = {frozenset(action.items()) for action in listed(prompt, random)}
    return [action for action in actions if "cards" in action or frozenset(action.items()) not in allowed]


def _move(origin, target):
    return {"kind": "move", "from": origin, "to": target}


def _place(card, square):
    return {"kind": "place", "card": card, "square": square}
