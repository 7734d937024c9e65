"""What running servers keep in the database: play time, heartbeats, and who is connected to each."""

import time
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Select,
    bindparam,
    cast,
    extract,
    func,
    literal,
    select,
)

from facedown.bus.topics import CALLS, DOWNTIME, ROOM, Topic
from facedown.domain.models import NOBODY, Presence, Room
from facedown.store.drivers import ForRooms, is_sqlite, upsert
from facedown.store.schema import heartbeat, presence, rooms, servers
from facedown.store.transaction import Transaction

# A server that has stored no heartbeat for this long is taken for dead, and its sockets for closed.
DEAD_AFTER = 5
NOTICEABLE_DOWNTIME = 1  # seconds


class Beat(NamedTuple):
    play_time: float
    at: float  # this process's monotonic time


class Status(NamedTuple):
    peers: frozenset[str]
    due: list[str]  # the codes of rooms
    clocks_run: bool


def _now(on_sqlite: bool) -> ColumnElement[Any]:
    """One clock for all servers: PostgreSQL's, or that of the machine that holds the SQLite file."""
    if on_sqlite:
        return bindparam("now", callable_=time.time, type_=Double)
    return cast(extract("epoch", func.clock_timestamp()), Double)


# Built once: a server runs them every second, and steps wait meanwhile.
_POSTGRESQL_NOW = select(_now(on_sqlite=False))
_LAST_BEAT = select(heartbeat).with_for_update()
_BEAT = heartbeat.update()
_DUE = select(rooms.c.code).where(rooms.c.due_at <= bindparam("until"))
_ANY_DUE = select(literal(1)).where(rooms.c.due_at.is_not(None)).limit(1)


@cache
def _live_peers(on_sqlite: bool) -> Select[Any]:
    alive = servers.c.beat_at > _now(on_sqlite) - DEAD_AFTER
    return select(servers.c.id).where(alive, servers.c.id != bindparam("server"))


@cache
def _presence_query(on_sqlite: bool) -> ForRooms:
    theirs = presence.c.server_id.in_(_live_peers(on_sqlite))
    return ForRooms(select(presence).where(theirs), presence.c.room_code)


def shared_time(connection: Connection) -> float:
    """Unix seconds, on which all servers agree."""
    return time.time() if is_sqlite(connection) else connection.execute(_POSTGRESQL_NOW).scalar_one()


def beat(transaction: Transaction, server_id: str, most: float) -> Beat:
    """Moves play time on by the time since any server's last beat, but by no more than `most`."""
    last = transaction.execute(_LAST_BEAT).one()
    now = shared_time(transaction.connection)
    at = time.monotonic()
    play_time = last.play_time + min(max(now - last.beat_at, 0), most)
    if now - last.beat_at > most + NOTICEABLE_DOWNTIME:
        transaction.publish(DOWNTIME)
    transaction.execute(_BEAT, {"beat_at": now, "play_time": play_time})
    upsert(transaction.connection, servers, {"id": server_id, "beat_at": now})
    return Beat(play_time, at)


def stored_play_time(connection: Connection) -> float:
    """At the last beat. For a process that keeps no play time of its own."""
    return float(connection.execute(select(heartbeat.c.play_time)).scalar_one())


def play_time_offset(connection: Connection) -> float:
    """What turns play time into Unix seconds, until the next downtime. Rounded, so that it holds still."""
    return round(
        float(connection.execute(select(heartbeat.c.beat_at - heartbeat.c.play_time)).scalar_one()), 2
    )


def status(connection: Connection, server_id: str, until: float) -> Status:
    clocks_run = bool(connection.scalar(_ANY_DUE))
    return Status(
        peers=frozenset(connection.scalars(_live_peers(is_sqlite(connection)), {"server": server_id})),
        due=list(connection.scalars(_DUE, {"until": until})) if clocks_run else [],
        clocks_run=clocks_run,
    )


def leave(transaction: Transaction, server_id: str) -> None:
    transaction.execute(presence.delete().where(presence.c.server_id == server_id))
    transaction.execute(servers.delete().where(servers.c.id == server_id))


def store_presence(transaction: Transaction, server_id: str, room: Room, here: Presence) -> None:
    code = room.code
    if here == NOBODY:
        transaction.execute(presence.delete().filter_by(room_code=code, server_id=server_id))
    else:
        row = {"online_0": here.online[0], "online_1": here.online[1], "watchers": here.watchers}
        row |= {"looking_0": here.looking[0], "looking_1": here.looking[1]}
        row |= {"arrival_0": here.arrivals[0], "arrival_1": here.arrivals[1]}
        upsert(transaction.connection, presence, {"room_code": code, "server_id": server_id, **row})
    transaction.publish(Topic(ROOM, code), known_here=True)
    for player_id in room.player_ids:
        transaction.publish(Topic(CALLS, player_id), known_here=True)


def remote_presence(connection: Connection, server_id: str, codes: list[str]) -> dict[str, Presence]:
    """Who is in each room through other servers."""
    found: dict[str, Presence] = {}
    query = _presence_query(is_sqlite(connection))
    for row in query.rows(connection, codes, server=server_id):
        online, looking = (row.online_0, row.online_1), (row.looking_0, row.looking_1)
        here = Presence(online, looking, row.watchers, (row.arrival_0, row.arrival_1))
        found[row.room_code] = found.get(row.room_code, NOBODY).plus(here)
    return found
