"""Aborts the matches that never began, and deletes what has expired."""

import time
from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, exists, select

from facedown.domain.errors import Refusal
from facedown.domain.referee import Referee
from facedown.logs import log
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.rooms.removal import finish_removals, remove_room, rooms_where
from facedown.store.database import Database
from facedown.store.schema import matches, notices, presence, receipts, rooms, servers
from facedown.store.transaction import delete_piece

DAY = 24 * 60 * 60
# Counted from a room's last change, so every receipt is kept for at least this long.
KEEP_RECEIPTS_DAYS = 8

_KEEP_NOTICES_SECONDS = 60


async def clean_up(
    database: Database,
    registry: RoomRegistry,
    play_time: PlayTime,
    keep_unjoined_days: float,
    keep_matches_days: float,
) -> None:
    await play_time.store_idle()
    for code in await database.read_history(_unbegun_since, play_time.now() - keep_unjoined_days * DAY):
        with suppress(Refusal):  # it has been removed meanwhile
            await (await registry.get(code)).change(Referee.expire)

    await finish_removals(database)
    expired = _expiry(keep_unjoined_days, keep_matches_days)
    codes = await database.read_history(rooms_where, expired)
    for code in codes:
        await remove_room(database, code, expired)
    if codes:
        log.info("deleted expired rooms", count=len(codes))

    now = time.time()
    quiet = rooms.c.updated_at < now - KEEP_RECEIPTS_DAYS * DAY
    has_receipts = exists().where(receipts.c.room_code == rooms.c.code)
    for code in await database.read_history(rooms_where, quiet & has_receipts):
        still_quiet = exists().where(rooms.c.code == code, quiet)
        await database.write_in_pieces(delete_piece, receipts, (receipts.c.room_code == code) & still_quiet)

    await database.write_in_pieces(delete_piece, notices, notices.c.at < now - _KEEP_NOTICES_SECONDS)
    await database.write_in_pieces(delete_piece, servers, servers.c.beat_at < now - DAY)
    await database.write_in_pieces(delete_piece, presence, presence.c.server_id.not_in(select(servers.c.id)))


def _expiry(unjoined_days: float, matches_days: float) -> ColumnElement[bool]:
    now = time.time()
    expired = rooms.c.match_id.is_(None) & (rooms.c.created_at < now - unjoined_days * DAY)
    if matches_days:
        # A club's ladder and standings rest on its matches.
        quiet = rooms.c.due_at.is_(None) & (rooms.c.updated_at < now - matches_days * DAY)
        expired |= quiet & rooms.c.club_id.is_(None)
    return expired


def _unbegun_since(connection: Connection, play_time: float) -> list[str]:
    """A pairing is left to its own deadline."""
    query = (
        select(rooms.c.code)
        .join(matches, matches.c.id == rooms.c.match_id)
        .where(~rooms.c.begun, matches.c.reason.is_(None), rooms.c.deadline.is_(None))
        .where(rooms.c.ticked_at < play_time)
    )
    return list(connection.scalars(query))
