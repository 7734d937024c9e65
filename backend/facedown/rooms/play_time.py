"""Play time: seconds that pass only while some server runs and can save. Every deadline is kept in it."""

import time
from contextlib import suppress

from facedown.store import servers
from facedown.store.database import Database
from facedown.store.errors import Unavailable

BEAT_EVERY = 1.0
# After this long without a beat, play time stands still.
LONGEST_GAP = 2.0


class PlayTime:
    def __init__(self, database: Database) -> None:
        self.resumed_at = 0.0  # the play time at which the latest downtime ended
        self._database = database
        self._last: servers.Beat | None = None
        self._idle = 0.0  # seconds that have passed since the last beat, and are not stored yet

    def now(self) -> float:
        assert self._last
        return self._last.play_time + min(time.monotonic() - self._last.at, self._idle + LONGEST_GAP)

    async def beat(self) -> float:
        """Returns the seconds of any noticeable downtime since the last beat."""
        # A server's first beat adds nothing, since no server may have been running before it.
        most = self._idle + LONGEST_GAP if self._last else 0
        beat = await self._database.write(servers.beat, self._database.bus.server_id, most)
        last, self._last, self._idle = self._last, beat, 0
        downtime = (beat.at - last.at) - (beat.play_time - last.play_time) if last else 0
        if last is None or downtime > servers.NOTICEABLE_DOWNTIME:
            self.resumed_at = beat.play_time
            return downtime
        return 0

    async def idle(self) -> None:
        """In place of a beat while no clock runs, so that an idle server leaves the disk alone."""
        assert self._last
        elapsed = time.monotonic() - self._last.at
        if elapsed > self._idle + LONGEST_GAP:
            await self.beat()
        else:
            self._idle = elapsed

    async def store_idle(self) -> None:
        """Call it before a deadline is stored, or a crash would take back time that it counted on."""
        if self._idle:
            with suppress(Unavailable):
                await self.beat()
