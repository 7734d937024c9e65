"""A player's tokens, one for each device or program. Only a token's hash is stored."""

import hashlib
import secrets
import time
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from facedown.bus.topics import PLAYER, Topic
from facedown.domain.models import Player
from facedown.store.schema import players, tokens, transfers
from facedown.store.transaction import Transaction

LONGEST_USER_AGENT = 300

_ADD = tokens.insert()
_DEVICES = select(
    tokens.c.hash,
    players.c.id,
    players.c.name,
    players.c.declared_bot,
    tokens.c.user_agent,
    func.coalesce(tokens.c.last_seen, tokens.c.created_at),
    players.c.banned_at.is_not(None),
).join_from(tokens, players)
_BY_HASH = _DEVICES.where(tokens.c.hash == bindparam("hash"))


def hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class Device(NamedTuple):
    token_hash: str
    player: Player
    user_agent: str | None
    last_seen: float
    banned: bool

    @property
    def id(self) -> str:
        return hash_of(self.token_hash)[:20]


def _device(token_hash: str, player_id: str, name: str, declared_bot: bool, *rest: Any) -> Device:
    return Device(token_hash, Player(player_id, name, declared_bot), *rest)


def add(transaction: Transaction, player_id: str, user_agent: str = "") -> str:
    """Returns the new token."""
    token = secrets.token_urlsafe(32)
    row = {"hash": hash_of(token), "player_id": player_id, "user_agent": user_agent[:LONGEST_USER_AGENT]}
    transaction.execute(_ADD, {**row, "created_at": time.time()})
    return token


def by_token(connection: Connection, token: str) -> Device | None:
    row = connection.execute(_BY_HASH, {"hash": hash_of(token)}).first()
    return _device(*row) if row else None


def by_tokens(connection: Connection, some: list[str]) -> dict[str, Device]:
    """The known tokens' devices, in the order given."""
    return {token: device for token in some if (device := by_token(connection, token))}


def devices_of(connection: Connection, player_id: str) -> list[Device]:
    """The one that was used last comes first."""
    found = [_device(*row) for row in connection.execute(_DEVICES.where(players.c.id == player_id))]
    return sorted(found, key=lambda device: -device.last_seen)


def touch(transaction: Transaction, device: Device, user_agent: str) -> None:
    used = {"last_seen": time.time(), "user_agent": user_agent[:LONGEST_USER_AGENT]}
    transaction.execute(tokens.update().filter_by(hash=device.token_hash).values(used))


def sign_out(transaction: Transaction, device: Device) -> None:
    transaction.execute(tokens.delete().filter_by(hash=device.token_hash))
    transaction.execute(transfers.delete().filter_by(made_by=device.token_hash))
    transaction.publish(Topic(PLAYER, device.player.id))


def still_signed_in(connection: Connection, token_hashes: list[str]) -> set[str]:
    """The hashes among those whose device is not signed out, nor its player banned."""
    query = select(tokens.c.hash).join(players).where(players.c.banned_at.is_(None))
    return set(connection.scalars(query.where(tokens.c.hash.in_(token_hashes))))
