"""Deletes what has expired, and aborts the matches that a player never came to."""

from collections.abc import Iterator
from contextlib import suppress

from facedown.domain.errors import Refusal
from facedown.domain.referee import Referee
from facedown.logs import log
from facedown.rooms.registry import RoomRegistry
from facedown.store import cleanup
from facedown.store.database import Database

_BATCH_SIZE = 20  # rooms in one transaction, which steps must wait for


async def clean_up(
    database: Database, rooms: RoomRegistry, keep_unjoined_days: float, keep_matches_days: float
) -> None:
    for code in await database.read(cleanup.unseen_rooms, keep_unjoined_days):
        with suppress(Refusal):  # it has ended meanwhile
            await (await rooms.get(code)).change(Referee.abort)
    expired = cleanup.expiry(keep_unjoined_days, keep_matches_days)
    codes = await database.read(cleanup.expired_rooms, expired)
    for batch in _batches(codes):
        await database.write(cleanup.delete_rooms, batch, expired)
        rooms.refresh(batch)
    for batch in _batches(await database.read(cleanup.rooms_with_old_receipts)):
        await database.write(cleanup.delete_receipts, batch)
    await database.write(cleanup.delete_leftovers)
    if codes:
        log.info("deleted expired rooms", count=len(codes))


def _batches(codes: list[str]) -> Iterator[list[str]]:
    return (codes[start : start + _BATCH_SIZE] for start in range(0, len(codes), _BATCH_SIZE))
