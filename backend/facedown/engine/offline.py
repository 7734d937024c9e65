"""What a game gives the simulator, the learning environment and the designer's report."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from facedown.engine.types import Seat

State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
Prompt = TypeVar("Prompt")
Event = TypeVar("Event")


@dataclass(frozen=True, kw_only=True)
class Coding(Generic[Action, View, Prompt]):
    """A game in numbers. An action with many forms, such as a set-up, is made by several choices."""

    choices: Sequence[str]
    # Given the choices so far: each that may come next, with the action that it completes, if it does.
    next_choices: Callable[[Prompt, Sequence[str]], Mapping[str, Action | None]]
    # A seat's view and its choices so far, always as the same count of numbers from 0 to 1.
    observe: Callable[[View, Seat, Sequence[str]], list[float]]


@dataclass(frozen=True, kw_only=True)
class Playtesting(Generic[State, View, Event]):
    first_mover: Callable[[Sequence[Event]], Seat]  # from all of a match's events
    # A seat's view with the other's secrets in it, in a form that the computer levels make use of.
    peek: Callable[[State, Seat], View]
    # The options to change, so that a seat has a head start of that size.
    head_start: Callable[[Any, Seat, int], dict[str, object]]
    hard_is_slow: bool = False
    # How strong each seat's deal is, in any unit. Only a game with hands has it.
    deal_strength: Callable[[State], Sequence[float]] | None = None


def one_hot(value: object, values: Iterable[object]) -> list[float]:
    return [float(value == each) for each in values]
