"""Players and their names."""

import secrets
import time

from sqlalchemy import Connection, select, tuple_

from facedown.domain.models import Player
from facedown.store import clubs, devices
from facedown.store.announcements import Announcement, announce
from facedown.store.club_schema import challenges
from facedown.store.schema import alerts, chat, players, seats

ERASED_NAME = "Anonymous"

_ADD_PLAYER = players.insert()


def create(
    connection: Connection, name: str, user_agent: str = "", declared_bot: bool = False
) -> tuple[Player, str]:
    """With their first token."""
    player = Player(secrets.token_hex(10), name, declared_bot)
    connection.execute(_ADD_PLAYER, {**player._asdict(), "created_at": time.time()})
    return player, devices.add(connection, player.id, user_agent)


def rename(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(players.update().where(players.c.id == player_id).values(name=name))
    clubs.note_new_name(connection, player_id)
    announce(connection, Announcement("renamed", player_id))


def erase(connection: Connection, player_id: str) -> None:
    """Forgets the player's name and chat. Their matches are their opponents' too, and stay."""
    their_seats = select(seats.c.room_code, seats.c.seat).where(seats.c.player_id == player_id)
    theirs = tuple_(chat.c.room_code, chat.c.seat).in_(their_seats)
    # Overwritten in place first: deleting moves rows between SQLite's pages, and can leave copies behind.
    for code, revision, text in connection.execute(
        select(*chat.c["room_code", "revision", "text"]).where(theirs)
    ).all():
        line = chat.update().filter_by(room_code=code, revision=revision)
        connection.execute(line.values(text=" " * len(text.encode())))
    connection.execute(chat.delete().where(theirs))
    # A challenge's alert holds the challenger's name.
    made = select(challenges.c.id).filter_by(challenger_id=player_id)
    connection.execute(alerts.delete().where(alerts.c.occasion.in_(made)))
    announce(connection, Announcement("erased", player_id))
    rename(connection, player_id, ERASED_NAME)


def exist(connection: Connection) -> bool:
    return connection.execute(select(players.c.id).limit(1)).first() is not None
