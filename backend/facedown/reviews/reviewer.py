"""Has a game judge each step of a finished match, once, in the workers."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from pydantic_core import from_json

from facedown.domain.errors import Refusal
from facedown.engine.ending import is_ending
from facedown.engine.judging import FORMAT, first_needed, judge_step, summarize
from facedown.engine.review import EVEN, Verdict
from facedown.engine.types import Seat
from facedown.games import RULES
from facedown.logs import log
from facedown.reviews import replays
from facedown.reviews.queries import keep_review, review_of
from facedown.reviews.wire import ReviewProgress
from facedown.runtime.tasks import Tasks
from facedown.runtime.workers import Workers
from facedown.store.database import Database
from facedown.store.errors import Unavailable
from facedown.store.matches import Summary, length_of

_OUTAGE_PAUSE = 1
_FAILURE_KEPT = 3600  # seconds before a review that failed may be tried again


class _Judged(NamedTuple):
    verdict: Verdict[Any]
    seat: Seat | None
    is_ending: bool


def _judge(rules: tuple[str, int], options: dict[str, Any], steps_json: bytes, before: float) -> _Judged:
    game, steps = RULES[rules], from_json(b"[%b]" % steps_json)
    verdict = judge_step(game, game.options_type.model_validate(options), steps, before)
    return _Judged(verdict, steps[-1]["seat"], is_ending(steps[-1]["action"]))


@dataclass
class _Pending:
    match: Summary
    length: int  # in steps
    judged: list[_Judged] = field(default_factory=list)


class Reviewer:
    """Takes the review nearest its end first, a step at a time, so a bot waits for one verdict at most."""

    def __init__(self, database: Database, workers: Workers, tasks: Tasks, max_waiting: int) -> None:
        self._database = database
        self._workers = workers
        self._tasks = tasks
        self._max_waiting = max_waiting
        self._pending: dict[str, _Pending] = {}
        self._failed_until: dict[str, float] = {}

    async def ask(self, match: Summary, charge: Callable[[], None]) -> ReviewProgress:
        """Begins the review if need be, and only then calls `charge`, which may refuse."""
        if self._failed_until.get(match.id, 0) > time.monotonic():
            raise Refusal("internal", "This match's review failed. The server has logged why: tell the host.")
        if match.id not in self._pending:
            if review := await self._database.read(review_of, match.id, FORMAT):
                return {"progress": 1, "review": review}
            length = await self._database.read(length_of, match)
            if match.id not in self._pending:
                self._begin(_Pending(match, length), charge)
        pending = self._pending[match.id]
        return {"progress": len(pending.judged) / (pending.length + 1), "review": None}

    def _begin(self, pending: _Pending, charge: Callable[[], None]) -> None:
        if len(self._pending) >= self._max_waiting:
            raise Refusal(
                "rate_limited",
                "Too many reviews are waiting. Try again in a minute.",
                "too_often",
                seconds=60,
            )
        charge()
        if not self._pending:
            self._tasks.spawn(self._run())
        self._pending[pending.match.id] = pending

    async def _run(self) -> None:
        while self._pending:
            pending = min(self._pending.values(), key=lambda each: each.length - len(each.judged))
            try:
                if len(pending.judged) < pending.length:
                    await self._judge_next(pending)
                else:
                    await self._keep(pending)
            except Unavailable:
                await asyncio.sleep(_OUTAGE_PAUSE)
            except Exception:
                self._fail(pending)

    async def _judge_next(self, pending: _Pending) -> None:
        match, version = pending.match, len(pending.judged)
        rules = (match.game, match.rules_version)
        first = first_needed(
            RULES[rules], version, await self._database.read(replays.events_at, match, version)
        )
        steps = await self._database.read(replays.steps_json, match, range(first, version + 1))
        before = pending.judged[-1].verdict["standing"] if version else EVEN
        pending.judged.append(
            await self._workers.run(lambda: partial(_judge, rules, match.options, steps, before))
        )

    async def _keep(self, pending: _Pending) -> None:
        verdicts, seats, endings = zip(*pending.judged, strict=True)
        first = pending.match.origins[-1]["version"] + 1 if pending.match.origins else 0
        review = summarize(list(verdicts), seats, cut_short=endings[-1], first=first)
        await self._database.write(keep_review, pending.match.id, FORMAT, review)
        del self._pending[pending.match.id]

    def _fail(self, pending: _Pending) -> None:
        log.exception("a review failed", match=pending.match.id, version=len(pending.judged))
        now = time.monotonic()
        self._failed_until = {match: until for match, until in self._failed_until.items() if until > now}
        self._failed_until[pending.match.id] = now + _FAILURE_KEPT
        del self._pending[pending.match.id]
