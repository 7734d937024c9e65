"""Rare news for every server, which each polls for. It works on both databases, and from a command too."""

import time
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, select

from facedown.store.schema import announcements

_AFTER = select(*announcements.c["id", "kind", "key"]).where(announcements.c.id > bindparam("after"))


class Announcement(NamedTuple):
    kind: Literal["renamed", "erased", "rooms_changed", "signed_out", "removed"]
    key: str  # a player's id; for `signed_out` a device's, and for `removed` a room's code


def announce(connection: Connection, announcement: Announcement) -> None:
    connection.execute(announcements.insert(), {**announcement._asdict(), "at": time.time()})


def announcements_after(connection: Connection, after: int) -> dict[int, Announcement]:
    """By id."""
    return {id: Announcement(kind, key) for id, kind, key in connection.execute(_AFTER, {"after": after})}
