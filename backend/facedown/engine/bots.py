"""What a computer player is given, and what it must answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar

from facedown.engine.types import Seat

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
REMEMBERED_MATCHES = 3

Options = TypeVar("Options")
Action = TypeVar("Action")
View = TypeVar("View")
Prompt = TypeVar("Prompt")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Seen(Generic[Options, View, Event]):
    """All that a seat knows. A bot never gets the state, so it can't cheat by mistake."""

    seat: Seat
    options: Options
    view: View
    events: Sequence[Event]  # the whole match's, oldest first
    # The events of the room's last REMEMBERED_MATCHES before this one, oldest first. The seats were the same.
    earlier: Sequence[Sequence[Event]] = ()


@dataclass(frozen=True)
class Bot(Generic[Options, Action, View, Prompt, Event]):
    # The float is the most seconds that it may think.
    choose: Callable[[Seen[Options, View, Event], Prompt, Random, float], Action]
    # If true, `choose` runs in a worker process and must be picklable. If false, it must answer at once.
    searches: bool = False
    remembers: bool = False  # whether it is given the earlier matches
    # For a bot that learns: the habits of its opponent that it plays against, each of the game's
    # `observation_type`.
    observations: Callable[[Seen[Options, View, Event]], Sequence[Any]] | None = None


AnyBot = Bot[Any, Any, Any, Any, Any]
