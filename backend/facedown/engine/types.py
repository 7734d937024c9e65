"""The types that all games and the server share."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError
from typing_extensions import TypedDict

Seat = Literal[0, 1]
Viewer = Seat | None  # None is a watcher
SEATS: tuple[Seat, Seat] = (0, 1)

Reason = Literal[
    "score", "eliminated", "quiet", "resigned", "agreed", "time", "abandoned", "aborted", "forfeit"
]
# A match that ends so counts in no series, result or rating, and is no draw if it has no winner.
UNCOUNTED: tuple[Reason, ...] = ("aborted", "forfeit")


def other(seat: Seat) -> Seat:
    return 0 if seat else 1


class Result(TypedDict):
    winner: Seat | None
    reason: Reason


class Score(NamedTuple):
    round: int
    seat: Seat
    points: int


class BaseOptions(BaseModel):
    """A game's options. Each needs a default."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, json_schema_serialization_defaults_required=True
    )

    @property
    def has_head_start(self) -> bool:
        """Whether they favour a seat, so that a match must not be rated."""
        return False

    def in_words(self) -> str:
        """As they are given on the command line."""
        pairs = self.model_dump(mode="json").items()
        return " ".join(
            f"{name}={str(value).lower().replace(' ', '')}" for name, value in pairs if value is not None
        )


class Illegal(Exception):
    """An action against the rules. The player reads the message, so it holds nothing they can't see."""


class Mismatch(Exception):
    """A record that disagrees with itself or with its seed."""


def first_fault(error: ValidationError, whole: str) -> str:
    """`whole` names the value, for a fault that is in no part of it."""
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc'])) or whole}: {first['msg']}."
