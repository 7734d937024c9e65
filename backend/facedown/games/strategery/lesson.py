"""The first lesson: the values, placing, the ace and the jack, the 2, and the 3s."""

from collections.abc import Callable
from dataclasses import replace

from facedown.engine.cards import DECK, Card
from facedown.engine.chance import Chance
from facedown.engine.lesson import LEARNER, OPPONENT, Exercise, Lesson
from facedown.engine.types import Seat
from facedown.games.strategery import rules
from facedown.games.strategery.state import State, new_piece
from facedown.games.strategery.wire import Action, Event, LastMove, Options, Outcome, Square

Test = Callable[[Action, list[Event]], bool]

_PASS: Action = {"kind": "pass"}


def _to_move(mine: dict[Square, Card], theirs: dict[Square, Card], hand: tuple[Card, ...] = ()) -> State:
    board = {square: new_piece(LEARNER, card) for square, card in mine.items()}
    board |= {square: new_piece(OPPONENT, card) for square, card in theirs.items()}
    dealt = {*mine.values(), *theirs.values(), *hand}
    # From the king of hearts down, so that the first card drawn is a good one.
    pile = tuple(card for card in reversed(DECK) if card not in dealt)
    return State("move", LEARNER, board, (hand, ()), pile, (len(mine), len(theirs)))


def _to_place_three(mine: dict[Square, Card], theirs: dict[Square, Card]) -> State:
    last: LastMove = {"from": "c1", "to": "c2", "seat": LEARNER, "outcome": None, "placed": None}
    return replace(_to_move(mine, theirs, ("3H",)), phase="place", last=last)


def _after(state: State, *turns: tuple[Seat, Action]) -> State:
    for seat, action in turns:
        state, _ = rules.apply(state, seat, action, Chance(b"", 0))  # only set-up draws on chance
    return state


def _move(origin: Square, target: Square) -> Action:
    return {"kind": "move", "from": origin, "to": target}


def _place(card: Card, square: Square) -> Action:
    return {"kind": "place", "card": card, "square": square}


def _attack(outcome: Outcome) -> Test:
    return lambda _, events: events[0]["kind"] == "attacked" and events[0]["outcome"] == outcome


def _places_on(*squares: Square) -> Test:
    return lambda action, _: action["kind"] == "place" and action["square"] in squares


def _only_moves(_: Action, events: list[Event]) -> bool:
    return events[0]["kind"] == "moved"


def _passes(action: Action, _: list[Event]) -> bool:
    return action["kind"] == "pass"


_VALUES = _to_move({"c2": "9H"}, {"b3": "7S", "c3": "9C", "d3": "TS"})
_TAKE_SEVEN = _move("c2", "b3")
_LIFT = _to_place_three({"b2": "2D", "c2": "9H"}, {"c4": "QS"})
_LIFT_QUEEN, _QUEEN_ATTACKS = _place("3H", "c4"), _move("c4", "c2")

LESSON: Lesson[Options, State, Action, Event] = Lesson(
    options=Options(),
    exercises=(
        Exercise(
            key="values",
            position=_VALUES,
            answer=_TAKE_SEVEN,
            mistakes={"lower": _attack("loses"), "equal": _attack("both"), "quiet": _only_moves},
        ),
        Exercise(
            key="place",
            position=_after(_VALUES, (LEARNER, _TAKE_SEVEN)),
            answer=_place("KH", "c2"),
            mistakes={"passed": _passes},
        ),
        Exercise(
            key="ace",
            position=_to_move({"b2": "AH", "d2": "TD"}, {"c3": "KS"}),
            answer=_move("b2", "c3"),
            mistakes={"lower": _attack("loses"), "quiet": _only_moves},
        ),
        Exercise(
            key="jack",
            position=_to_move({"b1": "JH", "b2": "8D", "c2": "6H"}, {"c3": "QC"}),
            answer=_move("b1", "c3"),
            mistakes={"lower": _attack("loses"), "quiet": _only_moves},
        ),
        Exercise(
            key="two",
            position=_to_move({"a1": "QH", "d2": "2D"}, {"c3": "KC"}),
            answer=_move("d2", "c3"),
            mistakes={"lower": _attack("loses"), "quiet": _only_moves},
        ),
        Exercise(
            key="three",
            position=_to_place_three({"c2": "8H"}, {"c3": "TS"}),
            answer=_place("3H", "c2"),
            mistakes={"theirs": _places_on("c3"), "passed": _passes},
            replies=(_move("c3", "c2"),),
        ),
        Exercise(
            key="lift",
            position=_LIFT,
            answer=_LIFT_QUEEN,
            mistakes={"yours": _places_on("b2", "c2"), "passed": _passes},
            replies=(_QUEEN_ATTACKS, _PASS),
        ),
        Exercise(
            key="slay",
            position=_after(_LIFT, (LEARNER, _LIFT_QUEEN), (OPPONENT, _QUEEN_ATTACKS), (OPPONENT, _PASS)),
            answer=_move("b2", "c2"),
            mistakes={"quiet": _only_moves},
        ),
    ),
)
