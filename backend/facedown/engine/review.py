"""A finished match as it was stored, and what a review says of it.

Every figure is a share of the match: a win is 1 and a draw a half.
"""

from typing import Any, Generic, Literal, NamedTuple, TypeVar

from typing_extensions import TypedDict

from facedown.engine.types import Seat

Action = TypeVar("Action")
View = TypeVar("View")
Event = TypeVar("Event")
Note = TypeVar("Note")

EVEN = 0.5  # the standing before the deal
DIGITS = 4
LEAST_LOSS = 0.02  # a smaller one is within any judge's own error
_MARGIN = 0.01


class ReplayStep(TypedDict, Generic[Action, View, Event]):
    """One version of a match. Version 0, the deal, has no seat and no action."""

    seat: Seat | None
    action: Action | None
    events: list[Event]
    views: list[View]  # as each seat saw the match after this step
    open: View  # the same with every card up


AnyStep = ReplayStep[Any, Any, Any]


class Judgement(NamedTuple, Generic[Note]):
    """A game's judgement of one action. The fields mean the same as in a Verdict, and in its Parts."""

    loss: float = 0
    gain: float = 0
    note: Note | None = None
    chance: float = 0
    hidden: float = 0


class Parts(TypedDict):
    """What `chance` did, what the other player's `hidden` cards did, and the review's own error."""

    chance: float
    hidden: float
    rest: float


class Verdict(TypedDict, Generic[Note]):
    """`standing` is seat 0's expected share after the step. It is 0 or 1 only once the match is over.

    `loss` is what the mover gave away and could have foreseen, and `luck` is the rest of the change in
    `standing`, for seat 0, which `parts` splits by cause. `gain` is how much better than a middling action
    this one was, if it lost nothing and the standing did not fall.
    `note` is for the game's own page to draw, and every loss has one.
    """

    standing: float
    loss: float
    luck: float
    parts: Parts
    gain: float
    note: Note | None


class Swing(TypedDict):
    """A turning point. `seat` made the mistake, had the luck, or gained by a hidden card."""

    version: int
    cause: Literal["mistake", "luck", "hidden"]
    seat: Seat
    size: float


class SeatSummary(TypedDict):
    """`best` and `worst` are versions, the worst first. The others are this seat's totals."""

    best: int | None
    worst: list[int]
    loss: float
    luck: float
    parts: Parts


class Review(TypedDict):
    """`verdicts` go by version, from 0, and `seats` by seat. `turning_points` has each swing's version."""

    verdicts: list[Verdict[Any]]
    turning_points: list[int]
    swings: list[Swing]
    seats: list[SeatSummary]


def share_of(seat: Seat, standing: float) -> float:
    """A seat's share from seat 0's, or seat 0's from that seat's."""
    return 1 - standing if seat else standing


def clamp_share(share: float) -> float:
    """Keeps an unfinished match's share away from 0 and 1, since anyone can still blunder or resign."""
    return round(min(max(share, _MARGIN), 1 - _MARGIN), DIGITS)
