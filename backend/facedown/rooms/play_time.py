"""Play time: seconds that pass only while some server runs and can save. Clocks are kept in it."""

import time

from facedown.store import servers
from facedown.store.database import Database

BEAT_EVERY = 1.0
# After this long without a stored beat, play time stands still.
LONGEST_GAP = 2.0


class PlayTime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last: servers.Beat | None = None

    def now(self) -> float:
        assert self._last
        return self._last.play_time + min(time.monotonic() - self._last.at, LONGEST_GAP)

    @property
    def stopped(self) -> bool:
        return self._last is None or time.monotonic() - self._last.at > LONGEST_GAP

    async def beat(self) -> float:
        """Returns the seconds for which play time stood still since the last beat."""
        # A server's first beat adds nothing, since no server may have been running before it.
        most = LONGEST_GAP if self._last else 0
        beat = await self._database.write(servers.beat, self._database.bus.server_id, most)
        last, self._last = self._last or beat, beat
        return (beat.at - last.at) - (beat.play_time - last.play_time)
