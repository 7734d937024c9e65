"""What is asked and told about games, their lessons and their drills."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from facedown.protocol.parsing import strict


@strict
class Attempt(TypedDict):
    """Without an action, it only asks for the prompt."""

    options: NotRequired[dict[str, Any] | None]
    action: NotRequired[Any]


@strict
class LessonTry(TypedDict):
    """Without an action, it asks to be shown the answer."""

    exercise: str
    action: NotRequired[Any]


class GameInfo(TypedDict):
    key: str
    name: str
    options: dict[str, Any]  # a JSON Schema


class Attempted(TypedDict):
    prompt: Any
    events: list[Any]


class LessonStep(TypedDict):
    view: Any
    events: list[Any]
    waiting: list[bool]


class LessonExercise(TypedDict):
    key: str
    start: LessonStep
    prompt: Any
    answer: Any


class LessonInfo(TypedDict):
    options: dict[str, Any]
    exercises: list[LessonExercise]


class LessonTried(TypedDict):
    """`mistake` is null for a right action. `steps` has that action's, and then the opponent's."""

    mistake: str | None
    steps: list[LessonStep]
