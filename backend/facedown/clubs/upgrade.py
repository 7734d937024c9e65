"""Finishes migration 0010, which can't: a deadline depends on the settings, and a deal on the rules."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection, select

from facedown.clubs.tables import pairings, tournaments
from facedown.clubs.tournament_commands import NoShowSeconds
from facedown.domain.referee import Referee
from facedown.rooms.commands import BulkCommand
from facedown.store.database import Database
from facedown.store.schema import rooms
from facedown.store.transaction import Transaction


async def set_missing_deadlines(database: Database, now: float, waits: NoShowSeconds) -> None:
    """An earlier release's open pairings get the whole time to come, and a new deal if they were aborted."""
    if rows := await database.read(_without_deadline):
        await database.write(_set_deadlines, rows, now, waits)


def _without_deadline(connection: Connection) -> Sequence[Any]:
    query = (
        select(pairings.c.room_code, tournaments.c.terms, rooms.c.code)
        .join_from(pairings, tournaments)
        .outerjoin(rooms, (rooms.c.code == pairings.c.room_code) & rooms.c.removed_at.is_(None))
        .where(pairings.c.reason.is_(None), pairings.c.room_code.is_not(None), rooms.c.deadline.is_(None))
    )
    return connection.execute(query).all()


def _set_deadlines(transaction: Transaction, rows: Sequence[Any], now: float, waits: NoShowSeconds) -> None:
    commands = {
        row.code: partial(Referee.set_deadline, deadline=now + waits[json.loads(row.terms)["pace"]])
        for row in rows
        if row.code
    }
    BulkCommand(commands, now).store(transaction)
    removed = pairings.c.room_code.in_([row.room_code for row in rows if not row.code])
    transaction.execute(pairings.update().where(removed).values(reason="forfeit"))
