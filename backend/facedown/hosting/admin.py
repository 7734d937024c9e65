"""What `facedown admin` reads and changes. Running servers follow through the bus."""

import time
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, func, select

from facedown.bus.topics import PLAYER, Topic
from facedown.domain.codes import room_code
from facedown.domain.errors import Refusal, no_such_room
from facedown.rooms import removal
from facedown.store.database import Database
from facedown.store.drivers import count
from facedown.store.rooms import occupants
from facedown.store.schema import chat, matches, players, rooms, seats, steps, tokens
from facedown.store.transaction import Transaction

_DAY = 24 * 60 * 60
_ROOMS_AT_ONCE = 500


def stats(connection: Connection, counters: list[Callable[[Connection], dict[str, int]]]) -> dict[str, int]:
    return {
        "players": count(connection, players),
        "banned": count(connection, players, players.c.banned_at.is_not(None)),
        **{name: number for counter in counters for name, number in counter(connection).items()},
        "rooms": count(connection, rooms, rooms.c.removed_at.is_(None)),
        "matches": count(connection, matches),
        "matches_in_play": count(connection, matches, matches.c.reason.is_(None)),
        "matches_last_day": count(connection, matches, matches.c.started_at > time.time() - _DAY),
        "steps": count(connection, steps),
        "chat_lines": count(connection, chat),
    }


def list_players(connection: Connection) -> list[dict[str, Any]]:
    """Oldest first."""
    last_seen = select(func.max(func.coalesce(tokens.c.last_seen, tokens.c.created_at)))
    query = select(
        *players.c["id", "name"],
        select(func.count()).where(seats.c.player_id == players.c.id).scalar_subquery().label("rooms"),
        players.c.created_at,
        last_seen.where(tokens.c.player_id == players.c.id).scalar_subquery().label("last_seen"),
        players.c.banned_at.is_not(None).label("banned"),
    )
    return [dict(row) for row in connection.execute(query.order_by(players.c.created_at)).mappings()]


def list_rooms(connection: Connection) -> list[dict[str, Any]]:
    """In the order of their last change."""
    query = select(*rooms.c["code", "game", "match_id", "updated_at"], matches.c.reason)
    query = query.outerjoin(matches, matches.c.id == rooms.c.match_id).order_by(rooms.c.updated_at)
    query = query.where(rooms.c.removed_at.is_(None))
    listed = []
    for batch in connection.execute(query).partitions(_ROOMS_AT_ONCE):
        seated = occupants(connection, [row.code for row in batch])
        listed += [
            {
                "code": row.code,
                "game": row.game,
                "players": [occupant.name for occupant in seated[row.code]],
                "status": "over" if row.reason else "in play" if row.match_id else "waiting",
                "updated_at": row.updated_at,
            }
            for row in batch
        ]
    return listed


def name_of_player(connection: Connection, player_id: str) -> str:
    name: str | None = connection.scalar(select(players.c.name).filter_by(id=player_id))
    if name is None:
        raise Refusal("not_found", "No player has that id. `facedown admin players` lists them.")
    return name


def set_banned(transaction: Transaction, player_id: str, banned: bool) -> None:
    transaction.execute(
        players.update().filter_by(id=player_id).values(banned_at=time.time() if banned else None)
    )
    transaction.publish(Topic(PLAYER, player_id))
    for handlers in transaction.handlers if banned else ():
        handlers.player_banned(transaction, player_id)


async def remove_room(database: Database, typed_code: str) -> None:
    """With its matches and chat. The code may come as a whole link."""
    code = room_code(typed_code.rstrip("/").rpartition("/")[2])
    if code is None or not await removal.remove_room(database, code):
        raise no_such_room()
