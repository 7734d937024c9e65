"""Ends a match when a clock runs out, with nobody asking."""

import asyncio

from facedown.domain import clocks
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.play_time import PlayTime
from facedown.runtime.tasks import Tasks

_SHORTEST_DELAY = 0.05  # or a timer would spin while play time stands still


class ClockTimers:
    def __init__(self, play_time: PlayTime, tasks: Tasks) -> None:
        self._play_time = play_time
        self._tasks = tasks
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def schedule(self, live: LiveRoom) -> None:
        """Call it after any change."""
        self.cancel(live.room.code)
        if not live.deleted and (deadline := clocks.deadline(live.room.match)) is not None:
            delay = max(deadline - self._play_time.now(), _SHORTEST_DELAY)
            self._timers[live.room.code] = asyncio.get_running_loop().call_later(delay, self._expire, live)

    def cancel(self, code: str) -> None:
        if timer := self._timers.pop(code, None):
            timer.cancel()

    def _expire(self, live: LiveRoom) -> None:
        self._tasks.spawn(self._check(live))

    async def _check(self, live: LiveRoom) -> None:
        await live.catch_up()
        self.schedule(live)  # play time may have stood still
