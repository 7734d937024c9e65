"""Yukatan Jack in numbers."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from facedown.engine.cards import SUITS
from facedown.engine.offline import Coding, one_hot
from facedown.engine.types import Seat, other
from facedown.games.yukatan_jack import cards
from facedown.games.yukatan_jack.cards import LAST, SPACES
from facedown.games.yukatan_jack.wire import Action, Phase, Prompt, View

_STEPS = sorted(set(cards.MOVES))
_MOST_RUNS, _MOST_DIAMONDS = 16, 4
_MOST_POINTS = _MOST_RUNS // 2 * _MOST_DIAMONDS + 6  # with the largest head start
_CHOICES = [
    *(f"lay {suit}" for suit in SUITS),
    *(f"reveal {space}" for space in SPACES),
    *(f"move {steps}" for steps in _STEPS),
    "throw",
]


def _next_choices(prompt: Prompt, chosen: Sequence[str]) -> dict[str, Action | None]:
    named = [choice.split()[1] for choice in chosen]
    if prompt["kind"] == "arrange":
        is_last = len(named) == len(prompt["suits"]) - 1
        return {
            f"lay {suit}": {"kind": "arrange", "suits": cards.suits("".join(named) + suit)}
            if is_last
            else None
            for suit in Counter[str](prompt["suits"]) - Counter(named)
        }
    if prompt["kind"] == "reveal":
        return {
            f"reveal {space}": {"kind": "reveal", "spaces": [int(named[0]), space]} if named else None
            for space in prompt["spaces"]
            if str(space) not in named
        }
    if prompt["kind"] == "move":
        return {f"move {steps}": {"kind": "move", "steps": steps} for steps in prompt["steps"]}
    return {"throw": {"kind": "throw", "aim": None}}


def _observe(view: View, seat: Seat, chosen: Sequence[str]) -> list[float]:
    laid = dict(enumerate((choice[-1] for choice in chosen if choice.startswith("lay")), 1))
    numbers = []
    for space, card in enumerate(view["path"], 1):
        numbers += one_hot(laid.get(space, card["suit"]), SUITS)
        numbers += map(float, (card["up"], f"reveal {space}" in chosen, space in view["landed"]))
    return [
        *numbers,
        *(view["moves"].count(steps) / 2 for steps in _STEPS),
        view["position"] / LAST,
        view["carrying"] / _MOST_DIAMONDS,
        *(view["unseen"][suit] / 4 for suit in SUITS),
        *(count / len(cards.DECK) for count in (view["deck"]["black"], view["deck"]["red"])),
        *(count / _MOST_RUNS for count in (view["run"], view["total_runs"])),
        *(view["scores"][each] / _MOST_POINTS for each in (seat, other(seat))),
        *one_hot(view["phase"], get_args(Phase)),
        float(view["jack"] == seat),
    ]


CODING = Coding[Action, View, Prompt](choices=_CHOICES, next_choices=_next_choices, observe=_observe)
