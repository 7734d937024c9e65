"""Reads the position that a practice match goes on from."""

from facedown.domain.models import PracticeSource, Room
from facedown.domain.practice import PracticeStart, origins_at
from facedown.store.database import Database
from facedown.store.matches import Summary, find_match, step_in_play


async def start_at(database: Database, match: Summary, source: PracticeSource) -> PracticeStart:
    step = await database.read(step_in_play, match, source["version"])
    origins = origins_at(match.id, match.seed, match.origins, source["version"], source["seat"])
    return PracticeStart(match.rules_version, step, origins)


async def next_start(database: Database, room: Room) -> PracticeStart | None:
    """For a practice room's next match. A rematch copies its last one, since the source may have expired."""
    if room.practice is None or (room.match and not room.match.result):
        return None
    match = await database.read(find_match, room.match.id if room.match else room.practice["match"])
    # An earlier release dealt a practice room's rematch afresh, and such a match has no origins.
    return await start_at(database, match, room.practice) if match.origins or not room.match else None
