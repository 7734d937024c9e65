"""Single values that all of a database's servers share."""

import time

from sqlalchemy import Connection, select

from facedown.store.drivers import insert_into, is_sqlite, upsert
from facedown.store.schema import site_values
from facedown.store.transaction import Transaction


def cookie_name(connection: Connection) -> str:
    """Browsers share cookies between the ports of a host, so each database names its own."""
    return _value(connection, "cookie_name")


def set_once(transaction: Transaction, name: str, fresh: str) -> str:
    """Returns the value of that name. `fresh` becomes it, unless there is one already."""
    insert = insert_into(is_sqlite(transaction.connection), site_values).on_conflict_do_nothing()
    transaction.execute(insert, {"name": name, "value": fresh})
    return _value(transaction.connection, name)


def _value(connection: Connection, name: str) -> str:
    value: str = connection.execute(select(site_values.c.value).filter_by(name=name)).scalar_one()
    return value


def last_home_url(connection: Connection) -> str | None:
    """The address that a server last gave out, for a command that makes a link."""
    url: str | None = connection.scalar(select(site_values.c.value).filter_by(name="home_url"))
    return url


def set_home_url(transaction: Transaction, url: str) -> None:
    upsert(transaction.connection, site_values, {"name": "home_url", "value": url})


def note_health_check(transaction: Transaction) -> None:
    """A write that really reaches the disk."""
    upsert(transaction.connection, site_values, {"name": "health_checked_at", "value": str(time.time())})
