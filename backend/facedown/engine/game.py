"""The contract between a game and the server: a handful of pure functions, and their types."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from facedown.engine.bots import Bot, Level, Seen
from facedown.engine.chance import Chance
from facedown.engine.habits import HabitReader
from facedown.engine.lesson import Lesson
from facedown.engine.offline import Coding, Playtesting
from facedown.engine.review import Judgement, ReplayStep
from facedown.engine.types import BaseOptions, Result, Score, Seat, Viewer

Options = TypeVar("Options", bound=BaseOptions)
State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
Prompt = TypeVar("Prompt")
Event = TypeVar("Event")


@dataclass(frozen=True, kw_only=True)
class Drill(Generic[Options, Action, Prompt, Event]):
    """An action that a player can rehearse outside any match, such as the throw. Nothing is stored."""

    prompt: Callable[[Options], Prompt]
    attempt: Callable[[Options, Action, Chance], list[Event]]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Options, State, Action, View, Prompt, Event]):
    """A state is immutable. Actions, views, prompts and events are TypedDicts that hold plain JSON."""

    key: str
    name: str
    # Raise it when the same seed and actions would give another match.
    rules_version: int

    options_type: type[Options]
    state_type: TypeAdapter[State]
    action_type: TypeAdapter[Action]
    view_type: TypeAdapter[View]
    prompt_type: TypeAdapter[Prompt]
    event_type: TypeAdapter[Event]

    start: Callable[[Options, Chance], tuple[State, list[Event]]]
    # Raises Illegal. The events go to everyone, so they hold no secret.
    apply: Callable[[State, Seat, Action, Chance], tuple[State, list[Event]]]
    # Ends a match from outside the rules, as a resignation does: the phase is over, and nobody has a prompt.
    stop: Callable[[State], State]
    # For a practice room: reshuffles the cards yet to be drawn. The new order must not depend on the old.
    reshuffle: Callable[[State, Chance], State] = lambda state, chance: state
    view: Callable[[State, Viewer], View]
    # Every card up. It is stored with each step, and served once the match is over.
    open_view: Callable[[State], View]
    # A seat's prompt stays the same until that seat answers it or the match ends.
    prompt: Callable[[State, Seat], Prompt | None]
    result: Callable[[State], Result | None]
    # The match's score rows so far. A step may append rows, but never changes one.
    scores: Callable[[State], Sequence[Score]]
    random_action: Callable[[Prompt, Random], Action]

    # For the simulator: every action that a prompt allows. Of an endless choice, one stands for all.
    actions: Callable[[Prompt], Iterator[Action]]
    # A state in play that gives the seat that view. What the view leaves open is drawn from the chance.
    sample: Callable[[Options, View, Seat, Chance], State]
    # A quick, public count of what each seat has won so far, for a search that stops early.
    points: Callable[[State], list[int]]
    coding: Coding[Action, View, Prompt]
    playtesting: Playtesting[State, View, Event]

    bots: Mapping[Level, Bot[Options, Action, View, Prompt, Event]]
    accepts_draw: Callable[[Seen[Options, View, Event]], bool]
    # The type of one of `Bot.observations`. Only a game with a bot that learns needs it.
    observation_type: TypeAdapter[Any] | None = None

    # For a dossier: how a player tends to play.
    habits: HabitReader[Event]

    # The judge. It weighs any action of a seat's on that seat's view alone, always to the same result.
    weigh: Callable[[Options, View, Seat, Action], Judgement[Any]]
    # An action to which `weigh` gives no loss.
    hint: Callable[[Options, View, Seat, Random], Action]
    # For the review: seat 0's expected share of an unfinished match, from the open view.
    standing: Callable[[Options, View], float]
    # The same before the deal. Only a head start makes it other than a half.
    prior: Callable[[Options], float]
    # Weighs the last step's action, and what chance and secrets did, given the standing before and after.
    judge: Callable[[Options, Sequence[ReplayStep[Action, View, Event]], float, float], Judgement[Any]]
    # Given a step's events, how many earlier steps `judge` needs. Keep it bounded, so a review takes O(n).
    look_back: Callable[[list[Event]], int]
    note_type: TypeAdapter[Any]

    # Replaces `apply` when a record is verified, in a game whose steps can differ between machines.
    # It also gets the recorded events, raises Mismatch, and may add a remark on what it could not check.
    recheck: (
        Callable[[State, Seat, Action, Chance, list[Event]], tuple[State, list[Event], str | None]] | None
    ) = None
    drill: Drill[Options, Action, Prompt, Event] | None = None
    lesson: Lesson[Options, State, Action, Event] | None = None


AnyGame = Game[Any, Any, Any, Any, Any, Any]
