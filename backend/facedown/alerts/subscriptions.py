"""Where each device takes its alerts. A subscription goes when its device is signed out."""

import time
from typing import NamedTuple

from sqlalchemy import select

from facedown.alerts.tables import push_subscriptions as table
from facedown.store.devices import Device, hash_of
from facedown.store.drivers import insert_into, is_sqlite
from facedown.store.transaction import Transaction

MOST_PER_PLAYER = 20


class PushSubscription(NamedTuple):
    endpoint: str
    public_key: bytes
    auth_secret: bytes
    home_url: str

    @property
    def id(self) -> str:
        return hash_of(self.endpoint)[:32]


def add(transaction: Transaction, device: Device, subscription: PushSubscription) -> None:
    """Past MOST_PER_PLAYER, the subscriptions that were renewed longest ago are dropped."""
    mine = table.c.player_id == device.player.id
    # If this browser was another player's, their queued alerts must not reach the new one.
    transaction.execute(table.delete().where(table.c.id == subscription.id, ~mine))
    owner = {"player_id": device.player.id, "token_hash": device.token_hash}
    row = {**subscription._asdict(), **owner, "renewed_at": time.time()}
    insert = insert_into(is_sqlite(transaction.connection), table).values(
        id=subscription.id, paused_until=0, **row
    )
    transaction.execute(insert.on_conflict_do_update(index_elements=["id"], set_=row))
    kept = select(table.c.id).where(mine).order_by(table.c.renewed_at.desc()).limit(MOST_PER_PLAYER)
    transaction.execute(table.delete().where(mine, table.c.id.not_in(kept)))


def remove(transaction: Transaction, subscription: PushSubscription) -> None:
    transaction.execute(table.delete().filter_by(id=subscription.id))


def remove_all_of(transaction: Transaction, device: Device) -> None:
    transaction.execute(table.delete().filter_by(token_hash=device.token_hash))
