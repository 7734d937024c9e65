"""The secrets that sign a player in on another device.

A transfer and an approved recovery request work once, and a recovery until it is replaced.
"""

import secrets
import time
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Connection, Select, Table, select

from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.store import devices
from facedown.store.database import Database
from facedown.store.devices import Device, hash_of
from facedown.store.drivers import upsert
from facedown.store.schema import players, recoveries, recovery_requests, transfers
from facedown.store.transaction import Transaction, delete_piece

_SINGLE_USE = transfers, recovery_requests
_TO_ASK_AGAIN = 60  # seconds, for a page whose answer was lost. Nobody else ever had a request's secret.


def offer_transfer(transaction: Transaction, device: Device, seconds: float) -> str:
    """Returns the secret. The player's previous one stops working."""
    secret, player_id = secrets.token_urlsafe(24), device.player.id
    transaction.execute(transfers.delete().where(transfers.c.player_id == player_id))
    row = {"hash": hash_of(secret), "player_id": player_id, "expires_at": time.time() + seconds}
    transaction.execute(transfers.insert(), {**row, "made_by": device.token_hash})
    return secret


def offer_recovery(transaction: Transaction, player_id: str) -> str:
    """Returns the secret. The player's previous one stops working."""
    secret = secrets.token_urlsafe(24)
    upsert(transaction.connection, recoveries, {"player_id": player_id, "hash": hash_of(secret)})
    return secret


def has_recovery(connection: Connection, player_id: str) -> bool:
    return connection.execute(select(recoveries).filter_by(player_id=player_id)).first() is not None


async def check(database: Database, secret: str, spend: Callable[[], None]) -> None:
    """Keeps a wrong secret from the writer. A page asks again and again for an approval, so that is free."""
    hashed = hash_of(secret.strip())
    if await database.read(_awaits_approval, hashed):
        raise Refusal("not_found", "The host has not approved that request yet.", "not_approved")
    spend()
    await database.read(_player_of, hashed)


def redeem(
    transaction: Transaction, secret: str, user_agent: str, held: Mapping[str, str], *, by_page: bool = False
) -> tuple[Player, str]:
    """Returns the player and a token. One from `held`, by player, is reused rather than add a device."""
    hashed = hash_of(secret.strip())
    for table in _SINGLE_USE:  # the lock makes a second use, on another server, wait and then find it gone
        transaction.execute(select(table).filter_by(hash=hashed).with_for_update()).all()
    player = _player_of(transaction.connection, hashed)
    transaction.execute(transfers.delete().filter_by(hash=hashed))
    ends = time.time() + _TO_ASK_AGAIN if by_page else 0
    request = recovery_requests.update().filter_by(hash=hashed).where(recovery_requests.c.expires_at > ends)
    transaction.execute(request.values(expires_at=ends))
    return player, held.get(player.id) or devices.add(transaction, player.id, user_agent)


def _unexpired(table: Table, hashed: str) -> Select[Any]:
    return select(table.c.player_id).filter_by(hash=hashed).where(table.c.expires_at > time.time())


def _awaits_approval(connection: Connection, hashed: str) -> bool:
    return connection.scalar(_unexpired(recovery_requests, hashed).filter_by(approved=False)) is not None


def _player_of(connection: Connection, hashed: str) -> Player:
    player_id = (
        connection.scalar(_unexpired(transfers, hashed))
        or connection.scalar(_unexpired(recovery_requests, hashed).filter_by(approved=True))
        or connection.scalar(select(recoveries.c.player_id).filter_by(hash=hashed))
    )
    query = select(*players.c["id", "name", "declared_bot"]).filter_by(id=player_id, banned_at=None)
    if row := connection.execute(query).first():
        return Player(*row)
    raise Refusal("not_found", "That link has been used or replaced, or has expired.", "link_expired")


def delete_expired(transaction: Transaction) -> bool:
    return any(delete_piece(transaction, table, table.c.expires_at < time.time()) for table in _SINGLE_USE)
