"""Strategery in numbers. Suits change nothing in it, so a choice names only a rank."""

from collections.abc import Sequence
from typing import get_args

from facedown.engine.cards import RANKS, Card
from facedown.engine.offline import Coding, one_hot
from facedown.engine.types import Seat, other
from facedown.games.strategery.board import SQUARES
from facedown.games.strategery.state import MOST_IN_PLAY
from facedown.games.strategery.wire import Action, Phase, Prompt, ShownPiece, View

_CHOICES = [
    *(f"lay {rank}" for rank in RANKS),
    *(f"move {origin} {target}" for origin in SQUARES for target in SQUARES),
    *(f"place {rank} {square}" for rank in RANKS for square in SQUARES),
    "pass",
]


def _next_choices(prompt: Prompt, chosen: Sequence[str]) -> dict[str, Action | None]:
    if prompt["kind"] == "move":
        return {
            f"move {move['from']} {move['to']}": {"kind": "move", "from": move["from"], "to": move["to"]}
            for move in prompt["moves"]
        }
    if prompt["kind"] == "place":
        placings: dict[str, Action | None] = {
            f"place {card[0]} {square}": {"kind": "place", "card": card, "square": square}
            for card, squares in prompt["places"].items()
            for square in squares
        }
        return placings | {"pass": {"kind": "pass"}}
    row: list[Card] = []
    for choice in chosen:
        row.append(next(card for card in prompt["cards"] if card[0] == choice[-1] and card not in row))
    return {
        f"lay {card[0]}": {"kind": "setup", "cards": [*row, card]} if len(row) == MOST_IN_PLAY - 1 else None
        for card in prompt["cards"]
        if card not in row
    }


def _square(piece: ShownPiece | None, seat: Seat) -> list[float]:
    rank = piece and piece["card"] and piece["card"][0]
    threes = [three["owner"] for three in piece["threes"]] if piece else []
    return [
        *one_hot(piece and piece["owner"], (seat, other(seat))),
        *one_hot(rank, RANKS),
        *(threes.count(owner) / 4 for owner in (seat, other(seat))),
    ]


def _by_rank(cards: Sequence[Card]) -> list[float]:
    return [sum(card[0] == rank for card in cards) / 4 for rank in RANKS]


def _observe(view: View, seat: Seat, chosen: Sequence[str]) -> list[float]:
    row = [choice[-1] for choice in chosen] + [""] * (MOST_IN_PLAY - len(chosen))
    return [
        *(number for square in SQUARES for number in _square(view["board"].get(square), seat)),
        *(number for rank in row for number in one_hot(rank, RANKS)),
        *_by_rank(view["hand"] or ()),
        *_by_rank(view["fallen"]),
        *(view["hands"][each] / 52 for each in (seat, other(seat))),
        *(view["in_play"][each] / MOST_IN_PLAY for each in (seat, other(seat))),
        view["pile"] / 52,
        view["quiet"] / view["quiet_limit"],
        *one_hot(view["phase"], get_args(Phase)),
        float(view["turn"] == seat),
        float(seat),
    ]


CODING = Coding[Action, View, Prompt](choices=_CHOICES, next_choices=_next_choices, observe=_observe)
