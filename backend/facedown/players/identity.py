"""Players and their names."""

import secrets
import time

from sqlalchemy import Connection, select

from facedown.bus.topics import PLAYER, Topic
from facedown.domain.models import Player
from facedown.store import devices
from facedown.store.schema import players
from facedown.store.transaction import Transaction

_ADD_PLAYER = players.insert()


def new_id() -> str:
    return secrets.token_hex(10)


def create(transaction: Transaction, player: Player, user_agent: str = "") -> tuple[Player, str]:
    """Returns the player, and their first token."""
    transaction.execute(_ADD_PLAYER, {**player._asdict(), "created_at": time.time()})
    return player, devices.add(transaction, player.id, user_agent)


def rename(transaction: Transaction, player_id: str, name: str) -> None:
    transaction.execute(players.update().filter_by(id=player_id).values(name=name))
    transaction.publish(Topic(PLAYER, player_id))


def any_exist(connection: Connection) -> bool:
    return connection.execute(select(players.c.id).limit(1)).first() is not None
