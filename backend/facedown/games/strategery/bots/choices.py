"""From a view to the choices that the search weighs."""

from collections.abc import Sequence
from random import Random
from typing import cast

from facedown.engine.cards import DECK, Card
from facedown.engine.types import Seat, other
from facedown.games.strategery.board import SQUARES
from facedown.games.strategery.bots.node import Node, best_first, node_of
from facedown.games.strategery.bots.search import Choice
from facedown.games.strategery.state import MOST_IN_PLAY, Board
from facedown.games.strategery.wire import MovePrompt, PlacePrompt, View


def face_up(view: View) -> Board:
    """The board of a view after set-up."""
    return cast("Board", view["board"])


def unseen(view: View) -> list[Card]:
    seen = {*view["fallen"], *(view["hand"] or ())}
    seen.update(card for hand in view.get("open_hands", ()) for card in hand)
    for piece in view["board"].values():
        seen.update(each["card"] for each in (piece, *piece["threes"]) if each["card"])
    return [card for card in DECK if card not in seen]


def guess_node(view: View, seat: Seat, random: Random) -> Node:
    """Builds a search node from `seat`'s view or an open view, dealing the unseen cards at random."""
    cards = unseen(view)
    random.shuffle(cards)
    # Players use their best cards first, so deal five extra and drop the best five.
    # Overrating the opponent's hand makes the search timid.
    held = len(cards) - view["pile"]
    their_hand = best_first(cards[: held + MOST_IN_PLAY])[::-1][:held]
    pile = [card for card in cards if card not in their_hand]
    hands: Sequence[Sequence[Card]] = view.get("open_hands") or [
        view["hand"] or () if each == seat else their_hand for each in (0, 1)
    ]
    turn, last = view["turn"], view["last"]
    assert turn is not None
    if view["phase"] == "move":
        return node_of(face_up(view), turn, hands, pile, view["quiet"])
    # In the placing phase, the node is the position after a pass.
    return node_of(
        face_up(view), other(turn), hands, pile, 0 if last and last["outcome"] else view["quiet"] + 1
    )


def choices(now: Node, prompt: MovePrompt | PlacePrompt) -> list[Choice]:
    """Every action of the prompt, with one card standing for all those of its rank."""
    if prompt["kind"] == "move":
        return [
            Choice(
                {"kind": "move", "from": move["from"], "to": move["to"]},
                now.moved(SQUARES.index(move["from"]), SQUARES.index(move["to"])),
            )
            for move in prompt["moves"]
        ]
    placings = [
        Choice({"kind": "place", "card": card, "square": square}, now.placed(rank, SQUARES.index(square)))
        for rank, card in {card[0]: card for card in prompt["places"]}.items()
        for square in prompt["places"][card]
    ]
    return [*placings, Choice({"kind": "pass"}, now)]
