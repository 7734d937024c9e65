"""What running servers keep in the database: play time, signs of life, and who is connected to each."""

import time
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Double, cast, extract, func, literal, select

from facedown.store import feed
from facedown.store.engines import is_sqlite, upsert
from facedown.store.tables import heartbeat, presence, rooms, servers
from facedown.store.values import NOBODY, Presence

# A server that has not beaten for this long is taken for dead, and its sockets with it.
DEAD_AFTER = 5


class Beat(NamedTuple):
    play_time: float
    at: float  # this process's monotonic time


class Outlook(NamedTuple):
    peers: frozenset[str]
    due: list[str]  # the codes of rooms
    clocks_run: bool


def _now(connection: Connection) -> ColumnElement[Any]:
    """By one clock for all servers: those that share a SQLite file share a machine."""
    if is_sqlite(connection):
        return literal(time.time())
    return cast(extract("epoch", func.clock_timestamp()), Double)


def _live_peers(connection: Connection, server_id: str) -> Any:
    alive = servers.c.beat_at > _now(connection) - DEAD_AFTER
    return select(servers.c.id).where(alive, servers.c.id != server_id)


def beat(connection: Connection, server_id: str, most: float) -> Beat:
    """Moves play time on by the time since any server's last beat, but by no more than `most`."""
    last = connection.execute(select(heartbeat).with_for_update()).one()
    now = connection.execute(select(_now(connection))).scalar_one()
    at = time.monotonic()
    play_time = last.play_time + min(max(now - last.beat_at, 0), most)
    connection.execute(heartbeat.update(), {"beat_at": now, "play_time": play_time})
    upsert(connection, servers, {"id": server_id, "beat_at": now})
    return Beat(play_time, at)


def outlook(connection: Connection, server_id: str, until: float) -> Outlook:
    return Outlook(
        peers=frozenset(connection.scalars(_live_peers(connection, server_id))),
        due=list(connection.scalars(select(rooms.c.code).where(rooms.c.due_at <= until))),
        clocks_run=bool(connection.scalar(select(literal(1)).where(rooms.c.due_at.is_not(None)).limit(1))),
    )


def answers(connection: Connection) -> None:
    connection.execute(select(heartbeat)).one()


def leave(connection: Connection, server_id: str) -> None:
    connection.execute(presence.delete().where(presence.c.server_id == server_id))
    connection.execute(servers.delete().where(servers.c.id == server_id))


def publish(connection: Connection, server_id: str, code: str, here: Presence) -> None:
    if here == NOBODY:
        connection.execute(presence.delete().filter_by(room_code=code, server_id=server_id))
    else:
        row = {"online_0": here.online[0], "online_1": here.online[1], "watchers": here.watchers}
        upsert(connection, presence, {"room_code": code, "server_id": server_id, **row})
    feed.announce(connection, [code])


def elsewhere(connection: Connection, server_id: str, code: str) -> Presence:
    """Who is in the room through other servers."""
    theirs = presence.c.server_id.in_(_live_peers(connection, server_id))
    total = NOBODY
    for row in connection.execute(select(presence).where(presence.c.room_code == code, theirs)):
        total = total.plus(Presence((row.online_0, row.online_1), row.watchers))
    return total
