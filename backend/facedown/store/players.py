"""Players, and the secrets that prove who they are. Only a secret's hash is stored."""

import hashlib
import secrets
import time

from sqlalchemy import Connection, bindparam, select, tuple_

from facedown.domain.models import Player
from facedown.store import notify
from facedown.store.schema import chat, players, seats, tokens, transfers

ERASED_NAME = "Anonymous"

_ADD_PLAYER = players.insert()
_ADD_TOKEN = tokens.insert()
_BY_TOKEN = select(players.c.id, players.c.name).join(tokens).where(tokens.c.hash == bindparam("hash"))


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _new_token(connection: Connection, player_id: str) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(_ADD_TOKEN, {"hash": _hash(token), "player_id": player_id, "created_at": time.time()})
    return token


def create(connection: Connection, name: str) -> tuple[Player, str]:
    player = Player(secrets.token_hex(10), name)
    connection.execute(_ADD_PLAYER, {**player._asdict(), "created_at": time.time()})
    return player, _new_token(connection, player.id)


def by_token(connection: Connection, token: str) -> Player | None:
    row = connection.execute(_BY_TOKEN, {"hash": _hash(token)}).first()
    return Player(*row) if row else None


def rename(connection: Connection, player_id: str, name: str) -> list[str]:
    """Returns the codes of the rooms that show the name."""
    connection.execute(players.update().where(players.c.id == player_id).values(name=name))
    codes = list(connection.scalars(select(seats.c.room_code).where(seats.c.player_id == player_id)))
    notify.announce(connection, codes)
    return codes


def erase(connection: Connection, player_id: str) -> list[str]:
    """Forgets the player's name and chat. Their matches are their opponents' too, and stay."""
    theirs = select(seats.c.room_code, seats.c.seat).where(seats.c.player_id == player_id)
    connection.execute(chat.delete().where(tuple_(chat.c.room_code, chat.c.seat).in_(theirs)))
    return rename(connection, player_id, ERASED_NAME)


def offer_transfer(connection: Connection, player_id: str, seconds: float) -> str:
    """A secret that is worth one new token. It replaces any that the player was given before."""
    secret = secrets.token_urlsafe(24)
    connection.execute(transfers.delete().where(transfers.c.player_id == player_id))
    row = {"hash": _hash(secret), "player_id": player_id, "expires_at": time.time() + seconds}
    connection.execute(transfers.insert(), row)
    return secret


def redeem_transfer(connection: Connection, secret: str) -> tuple[Player, str] | None:
    spend = transfers.delete().where(transfers.c.hash == _hash(secret), transfers.c.expires_at > time.time())
    player_id = connection.scalar(spend.returning(transfers.c.player_id))
    if player_id is None:
        return None
    name = connection.execute(select(players.c.name).where(players.c.id == player_id)).scalar_one()
    return Player(player_id, name), _new_token(connection, player_id)
