"""A finished match as it was stored, and what a game says of each step in it."""

from typing import Generic, TypeVar

from typing_extensions import TypedDict

from facedown.engine.types import Seat

Action = TypeVar("Action")
View = TypeVar("View")
Event = TypeVar("Event")
Note = TypeVar("Note")


class ReplayStep(TypedDict, Generic[Action, View, Event]):
    """One version of a match. Version 0, the deal, has no seat and no action."""

    seat: Seat | None
    action: Action | None
    events: list[Event]
    views: list[View]  # as each seat saw the match after this step
    open: View  # the same with every card up


class Verdict(TypedDict, Generic[Note]):
    standing: float  # seat 0's expected share of the match after this step, from 0 to 1
    loss: float  # how much of that share the step's action gave away against the best one
    note: Note | None  # for the game's own page to draw
