"""Deletes what has expired."""

import time

from sqlalchemy import ColumnElement, Connection, exists, select

from facedown.store import alerts, notify
from facedown.store.club_schema import challenges, members_online
from facedown.store.schema import announcements, matches, presence, receipts, rooms, servers, transfers

DAY = 24 * 60 * 60
# Counted from a room's last change, so every receipt is kept for at least this long.
KEEP_RECEIPTS_DAYS = 8


def expiry(unjoined_days: float, matches_days: float) -> ColumnElement[bool]:
    now = time.time()
    expired = rooms.c.match_id.is_(None) & (rooms.c.created_at < now - unjoined_days * DAY)
    if matches_days:
        # A club's ladder and standings rest on its matches.
        quiet = rooms.c.due_at.is_(None) & (rooms.c.updated_at < now - matches_days * DAY)
        expired |= quiet & rooms.c.club_id.is_(None)
    return expired


def expired_rooms(connection: Connection, expired: ColumnElement[bool]) -> list[str]:
    return list(connection.scalars(select(rooms.c.code).where(expired)))


def delete_rooms(connection: Connection, codes: list[str], expired: ColumnElement[bool]) -> None:
    # Asked again, since someone may have joined in the meantime.
    connection.execute(rooms.delete().where(rooms.c.code.in_(codes), expired))
    notify.announce(connection, codes)


def unseen_rooms(connection: Connection, days: float) -> list[str]:
    """Those whose match has waited that long for a seat to see it."""
    query = (
        select(rooms.c.code)
        .join(matches, matches.c.id == rooms.c.match_id)
        .where(~(rooms.c.seen_0 & rooms.c.seen_1), matches.c.reason.is_(None))
        .where(matches.c.started_at < time.time() - days * DAY)
    )
    return list(connection.scalars(query))


def rooms_with_old_receipts(connection: Connection) -> list[str]:
    has_any = exists().where(receipts.c.room_code == rooms.c.code)
    return list(connection.scalars(select(rooms.c.code).where(_quiet(), has_any)))


def delete_receipts(connection: Connection, codes: list[str]) -> None:
    still_quiet = select(rooms.c.code).where(rooms.c.code.in_(codes), _quiet())
    connection.execute(receipts.delete().where(receipts.c.room_code.in_(still_quiet)))


def _quiet() -> ColumnElement[bool]:
    return rooms.c.updated_at < time.time() - KEEP_RECEIPTS_DAYS * DAY


def delete_leftovers(connection: Connection) -> None:
    now = time.time()
    connection.execute(transfers.delete().where(transfers.c.expires_at < now))
    connection.execute(announcements.delete().where(announcements.c.at < now - DAY))
    alerts.delete_old(connection)
    connection.execute(challenges.delete().where(challenges.c.expires_at < now - DAY))
    connection.execute(servers.delete().where(servers.c.beat_at < now - DAY))
    connection.execute(presence.delete().where(presence.c.server_id.not_in(select(servers.c.id))))
    connection.execute(members_online.delete().where(members_online.c.server_id.not_in(select(servers.c.id))))
