"""Yukatan Jack for the simulator and the designer's report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from facedown.engine.cards import Card, is_black
from facedown.engine.chance import Chance
from facedown.engine.offline import Playtesting
from facedown.engine.types import SEATS, Seat
from facedown.games.yukatan_jack import cards, views
from facedown.games.yukatan_jack.cards import CRYPT_SUITS, LAST, SPACES
from facedown.games.yukatan_jack.state import FinishedRun, State
from facedown.games.yukatan_jack.wire import Action, Event, Options, Prompt, Run, View


def actions(prompt: Prompt) -> Iterator[Action]:
    if prompt["kind"] == "arrange":
        for order in _orders("".join(prompt["suits"])):
            yield {"kind": "arrange", "suits": cards.suits(order)}
    elif prompt["kind"] == "reveal":
        for spaces in combinations(prompt["spaces"], prompt["count"]):
            yield {"kind": "reveal", "spaces": list(spaces)}
    elif prompt["kind"] == "move":
        for steps in prompt["steps"]:
            yield {"kind": "move", "steps": steps}
    else:
        yield {"kind": "throw", "aim": None}


def _orders(suits: str) -> Iterator[str]:
    """Each different order, once."""
    if not suits:
        yield ""
    for first in dict.fromkeys(suits):
        yield from (first + rest for rest in _orders(suits.replace(first, "", 1)))


def sample(options: Options, view: View, seat: Seat, chance: Chance) -> State:
    known = [space["suit"] for space in view["path"]]
    unknown = chance.shuffled((Counter(CRYPT_SUITS) - Counter(filter(None, known))).elements())
    path = "".join(suit or unknown.pop() for suit in known)
    return State(
        options,
        view["run"],
        view["jack"],
        view["phase"],
        path[-1].rjust(LAST, "?") if view["phase"] == "arrange" else path,
        up=tuple(space for space in SPACES if view["path"][space - 1]["up"]),
        landed=tuple(view["landed"]),
        moves=tuple(view["moves"]),
        carrying=view["carrying"],
        drawn=_drawn(view),
        runs=tuple(map(_finished, view["runs"])),
        trick=view.get("trick"),
    )


def _drawn(view: View) -> tuple[Card, ...]:
    """A view counts only their colours, which is all that matters of them."""
    blacks = [card for card in cards.DECK if is_black(card)]
    reds = [card for card in cards.DECK if not is_black(card)]
    return (*blacks[view["deck"]["black"] :], *reds[view["deck"]["red"] :])


def _finished(run: Run) -> FinishedRun:
    diamonds = run["death"]["carrying"] if run["death"] else run["score"]
    return FinishedRun(run["jack"], run["path"], tuple(run["landed"]), diamonds, run["survived"])


def points(state: State) -> list[int]:
    return state.totals


def _first_jack(events: Sequence[Event]) -> Seat:
    return next(event["jack"] for event in events if event["kind"] == "dealt")


def _peek(state: State, seat: Seat) -> View:
    """Jack has no secret from the Crypt."""
    return views.view(replace(state, up=tuple(SPACES)) if seat == state.jack else state, seat)


def _head_start(options: Options, seat: Seat, diamonds: int) -> dict[str, object]:
    return {"head_start": [diamonds * (each == seat) for each in SEATS]}


PLAYTESTING = Playtesting[State, View, Event](first_mover=_first_jack, peek=_peek, head_start=_head_start)
