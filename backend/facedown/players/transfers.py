"""The secrets that sign a player in on another device: a transfer works once, a recovery until replaced."""

import secrets
import time
from collections.abc import Mapping

from sqlalchemy import Connection, select

from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.store import devices
from facedown.store.database import Database
from facedown.store.devices import hash_of
from facedown.store.drivers import upsert
from facedown.store.schema import players, recoveries, transfers
from facedown.store.transaction import Transaction, delete_piece


def offer_transfer(transaction: Transaction, player_id: str, seconds: float) -> str:
    """Returns the secret. The player's previous one stops working."""
    secret = secrets.token_urlsafe(24)
    transaction.execute(transfers.delete().where(transfers.c.player_id == player_id))
    row = {"hash": hash_of(secret), "player_id": player_id, "expires_at": time.time() + seconds}
    transaction.execute(transfers.insert(), row)
    return secret


def offer_recovery(transaction: Transaction, player_id: str) -> str:
    """Returns the secret. The player's previous one stops working."""
    secret = secrets.token_urlsafe(24)
    upsert(transaction.connection, recoveries, {"player_id": player_id, "hash": hash_of(secret)})
    return secret


def has_recovery(connection: Connection, player_id: str) -> bool:
    return connection.execute(select(recoveries).filter_by(player_id=player_id)).first() is not None


async def redeem(
    database: Database, secret: str, user_agent: str, held: Mapping[str, str]
) -> tuple[Player, str]:
    """Returns the player and a token. One from `held`, by player, is reused rather than add a device."""
    hashed = hash_of(secret.strip())
    await database.read(_player_of, hashed)  # so that a wrong secret never reaches the writer
    return await database.write(_redeem, hashed, user_agent, held)


def _redeem(
    transaction: Transaction, hashed: str, user_agent: str, held: Mapping[str, str]
) -> tuple[Player, str]:
    # The lock makes a second use of a transfer, on another server, wait and then find it gone.
    transaction.execute(select(transfers).filter_by(hash=hashed).with_for_update()).all()
    player = _player_of(transaction.connection, hashed)
    transaction.execute(transfers.delete().filter_by(hash=hashed))
    return player, held.get(player.id) or devices.add(transaction, player.id, user_agent)


def _player_of(connection: Connection, hashed: str) -> Player:
    transfer = (
        select(transfers.c.player_id).filter_by(hash=hashed).where(transfers.c.expires_at > time.time())
    )
    recovery = select(recoveries.c.player_id).filter_by(hash=hashed)
    player_id = connection.scalar(transfer) or connection.scalar(recovery)
    query = select(*players.c["id", "name", "declared_bot"]).filter_by(id=player_id, banned_at=None)
    if row := connection.execute(query).first():
        return Player(*row)
    raise Refusal(
        "not_found", "That link has been used or replaced, or has expired. Make a new one.", "link_expired"
    )


def delete_expired(transaction: Transaction) -> bool:
    return delete_piece(transaction, transfers, transfers.c.expires_at < time.time())
