"""What is told about finished matches, and the habits that they show."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from facedown.engine.bots import Level
from facedown.engine.record import Origin
from facedown.engine.review import ReplayStep, Review
from facedown.engine.types import Result, Seat
from facedown.protocol.parsing import strict


class MatchHeading(TypedDict):
    id: str
    game: str
    options: dict[str, Any]
    names: list[str]
    bots: NotRequired[list[Level | None]]  # the computer's level by seat, only if it plays
    declared_bots: NotRequired[list[bool]]  # only if one is
    commitment: str


class MatchInfo(MatchHeading):
    result: Result | None
    record: dict[str, Any] | None


class Replay(MatchHeading):
    seed: str
    result: Result
    practice: list[Origin] | None  # empty in a practice match with a deal of its own
    you: Seat | None  # the seat that the caller played
    steps: list[ReplayStep[Any, Any, Any]]  # by version, from 0


class ReviewProgress(TypedDict):
    progress: float  # from 0 to 1
    review: Review | None


@strict
class Retry(TypedDict):
    seat: Seat
    action: Any


class Retried(TypedDict):
    loss: float  # 0 for an action that the review counts as good


class Dossier(TypedDict):
    """Habits in one game, from the latest `matches`, which are at most `window`."""

    game: str
    matches: int
    window: int
    mine: Any
    theirs: Any  # null in a dossier on myself alone
