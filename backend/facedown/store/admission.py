"""On a server with a passphrase: who came in by an invitation instead, and so can't invite others."""

import time

from sqlalchemy import Connection, select

from facedown.domain.codes import room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.store import players as player_store
from facedown.store.club_schema import clubs
from facedown.store.clubs import count
from facedown.store.schema import players, rooms


def create_invited(
    connection: Connection, invitation: str, name: str, user_agent: str, declared_bot: bool
) -> tuple[Player, str]:
    """A room with a free seat admits one new player, and a club any number."""
    unused = rooms.update().filter_by(code=room_code(invitation), match_id=None, admitted_at=None)
    is_club = count(connection, clubs, clubs.c.code == room_code(invitation))
    if not is_club and not connection.execute(unused.values(admitted_at=time.time())).rowcount:
        raise Refusal(
            "forbidden",
            "That invitation has been used, or has expired. Ask for the passphrase.",
            "passphrase_needed",
        )
    player, token = player_store.create(connection, name, user_agent, declared_bot)
    connection.execute(players.update().filter_by(id=player.id).values(invited_at=time.time()))
    return player, token


def is_invited(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(players.c.invited_at).filter_by(id=player_id)) is not None


def grant_full_rights(connection: Connection, player_id: str) -> None:
    connection.execute(players.update().filter_by(id=player_id).values(invited_at=None))
