"""Deletes what has expired."""

import time

from sqlalchemy import ColumnElement, Connection, select

from facedown.store import notify
from facedown.store.schema import presence, rooms, servers, transfers

DAY = 24 * 60 * 60


def expiry(unjoined_days: float, matches_days: float) -> ColumnElement[bool]:
    now = time.time()
    expired = rooms.c.match_id.is_(None) & (rooms.c.created_at < now - unjoined_days * DAY)
    if matches_days:
        expired |= rooms.c.due_at.is_(None) & (rooms.c.updated_at < now - matches_days * DAY)
    return expired


def expired_rooms(connection: Connection, expired: ColumnElement[bool]) -> list[str]:
    return list(connection.scalars(select(rooms.c.code).where(expired)))


def delete_rooms(connection: Connection, codes: list[str], expired: ColumnElement[bool]) -> None:
    # Asked again, since someone may have joined in the meantime.
    connection.execute(rooms.delete().where(rooms.c.code.in_(codes), expired))
    notify.announce(connection, codes)


def delete_leftovers(connection: Connection) -> None:
    now = time.time()
    connection.execute(transfers.delete().where(transfers.c.expires_at < now))
    connection.execute(servers.delete().where(servers.c.beat_at < now - DAY))
    connection.execute(presence.delete().where(presence.c.server_id.not_in(select(servers.c.id))))
