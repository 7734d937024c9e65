"""Judges a finished match from its stored views."""

from collections.abc import Sequence

from facedown.engine.review import ReplayStep, Verdict
from facedown.games.yukatan_jack.wire import Action, Event, Note, Options, View

Step = ReplayStep[Action, View, Event]


def judge(options: Options, steps: Sequence[Step], version: int) -> Verdict[Note]:
    first, second = steps[version]["open"]["scores"]
    return {"standing": (first + 1) / (first + second + 2), "loss": 0.0, "note": None}
