"""Deletes what has expired."""

from facedown.logs import log
from facedown.rooms.registry import RoomRegistry
from facedown.store import cleanup
from facedown.store.database import Database

_BATCH_SIZE = 20  # rooms deleted in one transaction, which steps must wait for


async def delete_expired(
    database: Database, rooms: RoomRegistry, keep_unjoined_days: float, keep_matches_days: float
) -> None:
    expired = cleanup.expiry(keep_unjoined_days, keep_matches_days)
    codes = await database.read(cleanup.expired_rooms, expired)
    for start in range(0, len(codes), _BATCH_SIZE):
        batch = codes[start : start + _BATCH_SIZE]
        await database.write(cleanup.delete_rooms, batch, expired)
        rooms.refresh(batch)
    await database.write(cleanup.delete_leftovers)
    if codes:
        log.info("deleted expired rooms", count=len(codes))
