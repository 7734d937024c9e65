"""The queue of alerts: a row for each subscription, path and kind.

A row stays after it is sent, so that the same occasion is never alerted twice.
"""

import json
import time
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Insert, Select, and_, bindparam, literal, select

from facedown.alerts.deciding import KEEP_SECONDS, Alert
from facedown.alerts.subscriptions import PushSubscription
from facedown.alerts.tables import alerts, push_subscriptions
from facedown.engine.types import Seat
from facedown.store.drivers import insert_into, is_sqlite
from facedown.store.schema import seats
from facedown.store.servers import shared_time
from facedown.store.transaction import Transaction, delete_piece

# A lease: if the server that claimed an alert has not finished with it by then, any server may send it.
CLAIM_SECONDS = 30

_DUE = (
    select(alerts, push_subscriptions)
    .join_from(alerts, push_subscriptions)
    .where(alerts.c.send_at <= bindparam("now"), push_subscriptions.c.paused_until <= bindparam("now"))
    .where(alerts.c.due_at.is_(None) | (alerts.c.due_at <= bindparam("play_time")))
)
_ANY_DUE = _DUE.with_only_columns(literal(1)).limit(1)


class Delivery(NamedTuple):
    """One alert for one subscription, claimed by this server."""

    alert: Alert
    subscription: PushSubscription
    attempts: int  # this one included
    claimed_until: float


@cache
def _add(on_sqlite: bool) -> Insert:
    given = [column for column in alerts.c if column.name != "subscription_id"]
    for_each_device = (
        select(push_subscriptions.c.id, *(bindparam(f"new_{each.name}", type_=each.type) for each in given))
        .where(push_subscriptions.c.player_id == bindparam("player"))
        .with_for_update(read=True, key_share=True)  # or a subscription deleted meanwhile would fail a move
    )
    insert = insert_into(on_sqlite, alerts).from_select([alerts.c.subscription_id, *given], for_each_device)
    return insert.on_conflict_do_update(
        index_elements=alerts.primary_key,
        set_={each.name: insert.excluded[each.name] for each in given if not each.primary_key},
        where=alerts.c.occasion != insert.excluded.occasion,
    )


def add(transaction: Transaction, some: Sequence[Alert]) -> None:
    """Call it in the transaction of the change that the alerts are about."""
    if not some:
        return
    now = time.time()
    rows = [
        {
            "player": alert.player_id,
            "new_path": alert.path,
            "new_kind": alert.kind,
            "new_occasion": alert.occasion,
            "new_room_code": alert.room_code,
            "new_details": json.dumps(alert.details),
            "new_due_at": alert.due_at,
            "new_lapses_at": alert.lapses_at,
            "new_urgent": alert.urgent,
            "new_send_at": now + alert.delay,
            "new_attempts": 0,
            "new_created_at": now,
        }
        for alert in some
    ]
    transaction.execute(_add(is_sqlite(transaction.connection)), rows)


def cancel(transaction: Transaction, occasions: Iterable[str] | Select[Any]) -> None:
    """For alerts that belong to no room. A room's are checked against it before they are sent."""
    transaction.execute(alerts.delete().where(alerts.c.room_code.is_(None), alerts.c.occasion.in_(occasions)))


def any_due(connection: Connection, play_time: float) -> bool:
    return bool(connection.scalar(_ANY_DUE, {"now": shared_time(connection), "play_time": play_time}))


def claim(transaction: Transaction, play_time: float, most: int) -> list[Delivery]:
    now = shared_time(transaction.connection)
    query = _DUE.order_by(alerts.c.send_at).limit(most).with_for_update(of=alerts, skip_locked=True)
    claimed = []
    for row in transaction.execute(query, {"now": now, "play_time": play_time}).all():
        alert = Alert(row.player_id, row.path, row.kind, row.occasion, row.room_code, json.loads(row.details))
        alert = alert._replace(lapses_at=row.lapses_at, urgent=row.urgent)
        subscription = PushSubscription(row.endpoint, row.public_key, row.auth_secret, row.home_url)
        delivery = Delivery(alert, subscription, row.attempts + 1, now + CLAIM_SECONDS)
        taken = {"send_at": delivery.claimed_until, "attempts": delivery.attempts}
        transaction.execute(alerts.update().where(_row_of(delivery)).values(taken))
        claimed.append(delivery)
    return claimed


def mark_sent(transaction: Transaction, delivery: Delivery) -> None:
    transaction.execute(alerts.update().where(_still_claimed(delivery)).values(send_at=None))


def drop(transaction: Transaction, delivery: Delivery) -> None:
    transaction.execute(alerts.delete().where(_still_claimed(delivery)))


def retry(transaction: Transaction, delivery: Delivery, after: float, pause: float = 0) -> None:
    """For `pause` seconds, nothing at all is sent to its subscription."""
    now = shared_time(transaction.connection)
    transaction.execute(alerts.update().where(_still_claimed(delivery)).values(send_at=now + after))
    if pause:
        paused = push_subscriptions.update().filter_by(id=delivery.subscription.id)
        transaction.execute(paused.values(paused_until=now + pause))


def delete_old(transaction: Transaction) -> bool:
    old = time.time() - KEEP_SECONDS
    settled = alerts.c.send_at.is_(None) | (alerts.c.send_at < old)
    return delete_piece(transaction, alerts, (alerts.c.created_at < old) & settled)


def are_on(connection: Connection, code: str, seat: Seat) -> bool:
    return not connection.scalar(select(seats.c.alerts_off).filter_by(room_code=code, seat=seat))


def switch(transaction: Transaction, code: str, seat: Seat, on: bool) -> None:
    transaction.execute(seats.update().filter_by(room_code=code, seat=seat).values(alerts_off=not on))


def _row_of(delivery: Delivery) -> ColumnElement[bool]:
    return and_(
        alerts.c.subscription_id == delivery.subscription.id,
        alerts.c.path == delivery.alert.path,
        alerts.c.kind == delivery.alert.kind,
    )


def _still_claimed(delivery: Delivery) -> ColumnElement[bool]:
    """False once a newer alert has taken the row, or another server has."""
    return _row_of(delivery) & (alerts.c.send_at == delivery.claimed_until)
