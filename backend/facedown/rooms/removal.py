"""Removing a room: one small commit hides it everywhere, and its rows are then deleted in pieces."""

import time

from sqlalchemy import ColumnElement, Connection, select

from facedown.bus.topics import CALLS, ROOM, ROOM_LIST, Topic
from facedown.store.database import Database
from facedown.store.schema import chat, idempotency_keys, matches, receipts, rooms, seats
from facedown.store.transaction import Transaction, delete_piece


async def remove_room(database: Database, code: str, *conditions: ColumnElement[bool]) -> bool:
    """Returns False if there is no such room, or it no longer meets the conditions."""
    if not await database.write(_hide, code, *conditions):
        return False
    await database.write_in_pieces(_delete_piece, code)
    return True


async def finish_removals(database: Database) -> None:
    """Finishes the removals that a crash or an outage cut short."""
    for code in await database.read_history(rooms_where, rooms.c.removed_at.is_not(None)):
        await database.write_in_pieces(_delete_piece, code)


def _hide(transaction: Transaction, code: str, *conditions: ColumnElement[bool]) -> bool:
    hide = rooms.update().filter_by(code=code, removed_at=None).where(*conditions)
    hide = hide.values(removed_at=time.time(), due_at=None, revision=rooms.c.revision + 1)
    room = transaction.execute(hide.returning(rooms.c.club_id)).first()
    if room is None:
        return False
    transaction.execute(idempotency_keys.delete().filter_by(room_code=code))
    unseated = transaction.execute(seats.delete().filter_by(room_code=code).returning(seats.c.player_id))
    for player_id in filter(None, unseated.scalars()):
        transaction.publish(Topic(ROOM_LIST, player_id))
        transaction.publish(Topic(CALLS, player_id))
    transaction.publish(Topic(ROOM, code))
    for handlers in transaction.handlers:
        handlers.room_removed(transaction, code, room.club_id)
    return True


def rooms_where(connection: Connection, condition: ColumnElement[bool]) -> list[str]:
    return list(connection.scalars(select(rooms.c.code).where(condition)))


def _delete_piece(transaction: Transaction, code: str) -> bool:
    more = (
        delete_piece(transaction, chat, chat.c.room_code == code)
        or delete_piece(transaction, receipts, receipts.c.room_code == code)
        or delete_piece(transaction, matches, matches.c.room_code == code, most=2)  # with their steps
    )
    if not more:
        transaction.execute(rooms.delete().filter_by(code=code))
    return more
