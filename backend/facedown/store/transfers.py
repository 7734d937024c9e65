"""The secrets that sign a player in on another device: a transfer works once, a recovery until replaced."""

import secrets
import time

from sqlalchemy import Connection, select

from facedown.domain.models import Player
from facedown.store.devices import hash_of
from facedown.store.drivers import upsert
from facedown.store.schema import players, recoveries, transfers


def offer_transfer(connection: Connection, player_id: str, seconds: float) -> str:
    """It replaces any that the player was given before."""
    secret = secrets.token_urlsafe(24)
    connection.execute(transfers.delete().where(transfers.c.player_id == player_id))
    row = {"hash": hash_of(secret), "player_id": player_id, "expires_at": time.time() + seconds}
    connection.execute(transfers.insert(), row)
    return secret


def offer_recovery(connection: Connection, player_id: str) -> str:
    """It replaces any that the player was given before."""
    secret = secrets.token_urlsafe(24)
    upsert(connection, recoveries, {"player_id": player_id, "hash": hash_of(secret)})
    return secret


def has_recovery(connection: Connection, player_id: str) -> bool:
    return connection.execute(select(recoveries).filter_by(player_id=player_id)).first() is not None


def redeem(connection: Connection, secret: str) -> Player | None:
    hashed = hash_of(secret)
    spend = transfers.delete().where(transfers.c.hash == hashed, transfers.c.expires_at > time.time())
    player_id = connection.scalar(spend.returning(transfers.c.player_id)) or connection.scalar(
        select(recoveries.c.player_id).filter_by(hash=hashed)
    )
    row = connection.execute(
        select(players.c.id, players.c.name, players.c.declared_bot).filter_by(id=player_id, banned_at=None)
    ).first()
    return Player(*row) if row else None
