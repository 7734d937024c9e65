"""Forgets a player's name and chat. Their matches are their opponents' too, and stay.

One small commit erases the name and marks the player. The chat lines are then deleted in pieces.
"""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, select

from facedown.bus.topics import PLAYER, ROOM, Topic
from facedown.players.identity import rename
from facedown.store.database import Database
from facedown.store.schema import chat, players, seats
from facedown.store.transaction import ROWS_PER_PIECE, Transaction

ERASED_NAME = "Anonymous"

_LINE = (chat.c.room_code == bindparam("code")) & (chat.c.revision == bindparam("number"))
_COUNT_ERASURE = (
    seats.update()
    .filter_by(room_code=bindparam("code"), seat=bindparam("holder"))
    .values(erasures=seats.c.erasures + 1)
)


async def erase(database: Database, player_id: str) -> None:
    await _erase_chat(database, player_id, await database.write(_begin, player_id))


async def finish_erasures(database: Database) -> None:
    """Finishes the erasures that a crash or an outage cut short."""
    for player_id, since in await database.read_history(_unfinished):
        await _erase_chat(database, player_id, since)


async def _erase_chat(database: Database, player_id: str, since: float) -> None:
    lines = await database.read_history(_lines_of, player_id, since)
    for start in range(0, len(lines), ROWS_PER_PIECE):
        await database.write(_delete_lines, lines[start : start + ROWS_PER_PIECE])
        await database.let_peers_write()
    await database.write(_end, player_id, since)
    await database.empty_log()


def _begin(transaction: Transaction, player_id: str) -> float:
    since = time.time()
    transaction.execute(players.update().filter_by(id=player_id).values(erasing_since=since))
    rename(transaction, player_id, ERASED_NAME)
    for handlers in transaction.handlers:
        handlers.player_erased(transaction, player_id)
    return since


def _unfinished(connection: Connection) -> Sequence[Any]:
    query = select(players.c.id, players.c.erasing_since).where(players.c.erasing_since.is_not(None))
    return connection.execute(query).all()


def _lines_of(connection: Connection, player_id: str, until: float) -> Sequence[Any]:
    in_their_seat = (seats.c.room_code == chat.c.room_code) & (seats.c.seat == chat.c.seat)
    query = select(chat).join(seats, in_their_seat).where(seats.c.player_id == player_id, chat.c.at <= until)
    return connection.execute(query).all()


def _delete_lines(transaction: Transaction, lines: Sequence[Any]) -> None:
    keys = [{"code": line.room_code, "number": line.revision} for line in lines]
    # Overwritten in place first: deleting moves rows between SQLite's pages, and can leave copies behind.
    blanks = [{**key, "text": " " * len(line.text.encode())} for key, line in zip(keys, lines, strict=True)]
    transaction.execute(chat.update().where(_LINE), blanks)
    transaction.execute(chat.delete().where(_LINE), keys)
    for code, seat in {(line.room_code, line.seat) for line in lines}:
        transaction.execute(_COUNT_ERASURE, {"code": code, "holder": seat})
        transaction.publish(Topic(ROOM, code))


def _end(transaction: Transaction, player_id: str, since: float) -> None:
    transaction.execute(
        players.update().filter_by(id=player_id, erasing_since=since).values(erasing_since=None)
    )
    transaction.publish(Topic(PLAYER, player_id))  # their opponents' lists count unread lines
