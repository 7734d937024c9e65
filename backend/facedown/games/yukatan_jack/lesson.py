"""The first lesson: a run as Jack, then the same bait as the Crypt, and the throw.

A run that can end during an exercise is staged as the match's last, so that no new run is dealt.
"""

from collections.abc import Callable
from dataclasses import replace

from facedown.engine.lesson import LEARNER, OPPONENT, Exercise, Lesson
from facedown.engine.types import Seat, other
from facedown.games.yukatan_jack import cards
from facedown.games.yukatan_jack.state import RUNS, FinishedRun, State
from facedown.games.yukatan_jack.throw import best_aim
from facedown.games.yukatan_jack.throw.kill_rates import FAIR, kill_rate
from facedown.games.yukatan_jack.throw.missiles import CARD
from facedown.games.yukatan_jack.wire import Action, Aim, Event, Options

Test = Callable[[Action, list[Event]], bool]

OPTIONS = Options()

_WALKED = "CSDCHSHCSDDD"
_LAID = "CSDCHDCSSHDD"  # the same on 2 to 5, 9 and 11, but with a blade on 7
_EARLIER = "DSDCDSHDCSCH"


def _last_run(jack: Seat, path: str, moves: tuple[int, ...] = (), shown: tuple[int, ...] = ()) -> State:
    """Jack is to move, after those `moves`. The Crypt has turned up the spaces in `shown`."""
    landed = tuple(sum(moves[: count + 1]) for count in range(len(moves)))
    left = cards.MOVES
    for steps in moves:
        left = cards.without(left, steps)
    runs = (
        FinishedRun(other(jack), _EARLIER, (2,), 0, False),
        FinishedRun(jack, _EARLIER, (1, 4, 6, 10, 12), 1, True),
        FinishedRun(other(jack), _EARLIER, (3, 5, 7, 11, 12), 2, True),
        FinishedRun(jack, _EARLIER, (4,), 0, False),
        FinishedRun(other(jack), _EARLIER, (1, 3, 6), 2, False),
    )
    return State(
        OPTIONS,
        RUNS,
        jack,
        "move",
        path,
        up=tuple(sorted({*shown, *landed})),
        landed=landed,
        moves=left,
        carrying=sum(cards.suit_at(path, space) == "D" for space in landed),
        runs=runs,
    )


def _move(steps: int) -> Action:
    return {"kind": "move", "steps": steps}


def _reveal(*spaces: int) -> Action:
    return {"kind": "reveal", "spaces": list(spaces)}


def _moves(*steps: int) -> Test:
    return lambda action, _: action["kind"] == "move" and action["steps"] in steps


def _shows(space: int) -> Test:
    return lambda action, _: action["kind"] == "reveal" and space in action["spaces"]


def _hides(space: int) -> Test:
    return lambda action, _: action["kind"] == "reveal" and space not in action["spaces"]


def _too_few_traps(action: Action, _: list[Event]) -> bool:
    return action["kind"] == "arrange" and sum(suit in "SC" for suit in action["suits"][:4]) < 3


def _misses(fault: str) -> Test:
    return lambda _, events: any(
        event["kind"] == "thrown"
        and not event["killed"]
        and _fault(None if event["assisted"] else event["aim"]) == fault
        for event in events
    )


def _fault(aim: Aim | None) -> str:
    """What to mend in an aim that missed: the power or the angle, whichever gains more."""
    if aim is None or kill_rate(CARD, aim) >= FAIR:
        return "unlucky"
    angle, power = CARD.best
    with_power, with_angle = (
        kill_rate(CARD, {**aim, "power": power}),
        kill_rate(CARD, {**aim, "angle": angle}),
    )
    if aim["power"] < power and with_power >= with_angle:
        return "weak"
    return "high" if aim["angle"] > angle else "low"


LESSON: Lesson[Options, State, Action, Event] = Lesson(
    options=OPTIONS,
    exercises=(
        Exercise(
            key="diamond",
            position=_last_run(LEARNER, _WALKED, (), (2, 3)),
            answer=_move(3),
            mistakes={"spikes": _moves(2), "blind": _moves(1, 4)},
            replies=(_reveal(4, 5),),
        ),
        Exercise(
            key="traps",
            position=_last_run(LEARNER, _WALKED, (3,), (2, 3, 4, 5)),
            answer=_move(2),
            mistakes={"blade": _moves(1), "blind": _moves(4)},
            replies=(_reveal(9, 11),),
        ),
        Exercise(
            key="route",
            position=_last_run(LEARNER, _WALKED, (3, 2), (2, 3, 4, 5, 9, 11)),
            answer=_move(2),
            mistakes={"spikes": _moves(4), "stranded": _moves(1)},
            replies=(_reveal(8, 10),),
        ),
        Exercise(
            key="collect",
            position=_last_run(LEARNER, _WALKED, (3, 2, 2), (2, 3, 4, 5, 9, 11, 8, 10)),
            answer=_move(4),
            mistakes={"blade": _moves(1)},
            replies=(_reveal(1, 6),),
        ),
        Exercise(
            key="exit",
            position=_last_run(LEARNER, _WALKED, (3, 2, 2, 4), (2, 3, 4, 5, 9, 11, 8, 10, 1, 6)),
            answer=_move(1),
            mistakes={},
        ),
        Exercise(
            key="lay",
            # The page starts from the prompt's `previous`, which is one swap short of the answer.
            position=replace(_last_run(OPPONENT, _LAID[-1].rjust(cards.LAST, "?")), phase="arrange"),
            answer={"kind": "arrange", "suits": cards.suits(_LAID[:-1])},
            mistakes={"gentle": _too_few_traps},
        ),
        Exercise(
            key="bluff",
            position=replace(_last_run(OPPONENT, _LAID, (3, 2), (2, 3, 4, 5)), phase="reveal"),
            answer=_reveal(9, 11),
            mistakes={"warned": _shows(7), "gift": _shows(6), "unbaited": _hides(11), "open": _hides(9)},
            replies=(_move(2),),
        ),
        Exercise(
            key="throw",
            position=replace(_last_run(OPPONENT, _LAID, (3, 2, 2), (2, 3, 4, 5, 9, 11)), phase="throw"),
            answer={"kind": "throw", "aim": best_aim(OPTIONS)},
            mistakes={fault: _misses(fault) for fault in ("weak", "high", "low", "unlucky")},
        ),
    ),
)
