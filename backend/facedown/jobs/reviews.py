"""Has a game judge each step of a finished match, once, in the workers."""

import asyncio
from functools import partial
from typing import Any

from pydantic_core import from_json, to_json

from facedown.domain.errors import Refusal
from facedown.engine.ending import is_ending
from facedown.engine.review import Verdict
from facedown.games import RULES
from facedown.runtime.tasks import Tasks
from facedown.runtime.workers import Workers
from facedown.store import replays
from facedown.store.database import Database
from facedown.store.matches import Summary, keep_review

_TURNING_POINTS = 5
_LEAST_SWING = 0.05


def _judge(rules: tuple[str, int], options: dict[str, Any], steps: bytes, version: int) -> Verdict[Any]:
    game = RULES[rules]
    verdict = game.judge(game.options_type.model_validate(options), from_json(steps), version)
    note = verdict["note"] and game.note_type.dump_python(verdict["note"], mode="json", warnings="error")
    return {"standing": round(verdict["standing"], 4), "loss": round(verdict["loss"], 4), "note": note}


def turning_points(verdicts: list[Verdict[Any]]) -> list[int]:
    """The steps that swung the match most, or gave most away."""
    weights = {
        version: max(abs(verdict["standing"] - verdicts[version - 1]["standing"]), verdict["loss"])
        for version, verdict in enumerate(verdicts)
        if version
    }
    heaviest = sorted(weights, key=lambda version: -weights[version])[:_TURNING_POINTS]
    return sorted(version for version in heaviest if weights[version] >= _LEAST_SWING)


class Reviews:
    def __init__(self, database: Database, workers: Workers, tasks: Tasks, max_waiting: int) -> None:
        self.progress: dict[str, float] = {}  # by match, for those begun or waiting
        self._database = database
        self._workers = workers
        self._tasks = tasks
        self._max_waiting = max_waiting
        # One at a time and a step at a time, so that a bot never waits for more than one verdict.
        self._lock = asyncio.Lock()

    def begin(self, match: Summary) -> None:
        if len(self.progress) >= self._max_waiting:
            raise Refusal("rate_limited", "Too many reviews are waiting. Try again in a minute.")
        self.progress[match.id] = 0
        self._tasks.spawn(self._compute(match))

    async def _compute(self, match: Summary) -> None:
        try:
            async with self._lock:
                review = await self._review(match)
            await self._database.write(keep_review, match.id, review)
        finally:
            del self.progress[match.id]

    async def _review(self, match: Summary) -> dict[str, Any]:
        steps = await self._database.read(replays.replay, match)
        stopped = is_ending(steps[-1]["action"])
        played = steps[:-1] if stopped else steps
        judge = partial(_judge, (match.game, match.rules_version), match.options, to_json(played))
        verdicts: list[Verdict[Any]] = []
        for version in range(len(played)):
            verdicts.append(await self._workers.run(partial(partial, judge, version)))
            self.progress[match.id] = len(verdicts) / (len(played) + 1)
        points = turning_points(verdicts)
        if stopped and match.result:
            winner = match.result["winner"]
            verdicts.append({"standing": 0.5 if winner is None else 1 - winner, "loss": 0, "note": None})
        return {"verdicts": verdicts, "turning_points": points}
