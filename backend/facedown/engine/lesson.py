"""A game's first lesson: staged positions, each with one thing to do. The learner has seat 0."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from facedown.engine.types import BaseOptions, Seat

Options = TypeVar("Options", bound=BaseOptions)
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")

LEARNER: Seat = 0
OPPONENT: Seat = 1


@dataclass(frozen=True, kw_only=True)
class Exercise(Generic[State, Action, Event]):
    """The page looks up its text by `key`, and each mistake's text by the mistake's code."""

    key: str
    position: State
    # What "Show me" plays. Any other action that matches no mistake is right too.
    answer: Action
    # Each mistake's code, and a predicate on the learner's action and its events. The first match wins.
    mistakes: Mapping[str, Callable[[Action, list[Event]], bool]]
    # What the opponent does after a right action.
    replies: tuple[Action, ...] = ()

    def mistake(self, action: Action, events: list[Event]) -> str | None:
        return next((code for code, holds in self.mistakes.items() if holds(action, events)), None)


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[Options, State, Action, Event]):
    options: Options
    exercises: tuple[Exercise[State, Action, Event], ...]
