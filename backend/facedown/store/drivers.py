"""From the `database` setting to an engine, and the transactions that each kind of database needs."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlalchemy import (
    ARRAY,
    URL,
    ColumnElement,
    Connection,
    Engine,
    Insert,
    Select,
    Table,
    Text,
    any_,
    bindparam,
    create_engine,
    event,
    func,
    make_url,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError

from facedown.store.errors import StoreError

# How long a write waits for someone else's lock before it is refused.
LOCK_SECONDS = 2

_FORMS = "give a file's path, sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME"


def parse_url(database: str) -> URL:
    try:
        url = make_url(database) if "://" in database else URL.create("sqlite", database=database)
    except (ArgumentError, ValueError):
        raise StoreError(f"The database's URL can't be read: {_FORMS}.") from None
    kind = url.get_backend_name()
    if kind == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise StoreError(f"The database must be on disk: {_FORMS}.")
        return URL.create("sqlite", database=str(Path(url.database or "").expanduser().absolute()))
    if kind not in ("postgresql", "postgres"):
        raise StoreError(f"Facedown can't use a {kind} database: {_FORMS}.")
    if find_spec("psycopg") is None:
        raise StoreError("PostgreSQL needs an extra: install Facedown again as facedown[postgres].")
    if "@" in f"{url.host}{url.database}" or (url.database is None and database.count("@") > 1):
        raise StoreError("The database's URL has an @ too many: write one in the password as %40.")
    return url.set(drivername="postgresql+psycopg")


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def name_of(url: URL) -> str:
    """For messages: it holds no password."""
    return str(file_of(url) or f"postgresql://{url.host or ''}:{url.port or 5432}/{url.database or ''}")


def make_engine(url: URL) -> Engine:
    path = file_of(url)
    if path is None:
        # A peer that vanishes without a word must not hold a connection for ever.
        patience = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 15_000}
        arguments = {**patience, "client_encoding": "utf8"}
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=arguments)
        event.listen(engine.pool, "connect", _prepare_postgresql)
    else:
        engine = create_engine(url, hide_parameters=True, creator=lambda: connect_sqlite(path))
        event.listen(engine.pool, "connect", _prepare_sqlite)
    return engine


def connect_sqlite(path: Path, timeout: float = LOCK_SECONDS) -> sqlite3.Connection:
    """It never creates the file, so a database that is deleted is not quietly begun again."""
    uri = f"file://{quote('/' + path.absolute().as_posix().removeprefix('/'))}?mode=rw"
    return sqlite3.connect(uri, timeout, isolation_level=None, check_same_thread=False, uri=True)


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # Without fullfsync, macOS leaves what is synced in the drive's cache.
    for pragma in (
        "synchronous=FULL",
        "fullfsync=ON",
        "foreign_keys=ON",
        "secure_delete=ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgresql(connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
    connection.commit()


def is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def is_cut(connection: Connection) -> bool:
    """Whether PostgreSQL has hung up. That shows only once a statement has failed."""
    return connection.invalidated or getattr(connection.connection.driver_connection, "closed", False)


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    """A connection that sees the database as it was at one moment."""
    with engine.connect() as connection:
        if is_sqlite(connection):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection
        connection.commit()  # at a rollback, psycopg forgets the statements that it has prepared


def begin_writing(connection: Connection) -> None:
    if not connection.in_transaction():
        connection.begin()
    if is_sqlite(connection):
        connection.connection.cursor().execute("BEGIN IMMEDIATE")


def truncate_log(connection: sqlite3.Connection) -> bool:
    """Returns whether it could. Moves are blocked while it waits for readers, so it gives up soon."""
    connection.execute("PRAGMA busy_timeout = 50")
    try:
        [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        connection.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000}")
    return not busy


class ForRooms:
    """A query for any number of rooms. For PostgreSQL its text is always the same, so it is planned once."""

    def __init__(self, query: Select[Any], code: ColumnElement[str]) -> None:
        self._sqlite = query.where(code.in_(bindparam("codes")))
        self._postgresql = query.where(code == any_(bindparam("codes", type_=ARRAY(Text))))

    def rows(self, connection: Connection, codes: list[str], **values: object) -> Sequence[Any]:
        query = self._sqlite if is_sqlite(connection) else self._postgresql
        return connection.execute(query, {"codes": codes, **values}).all()


def count(connection: Connection, table: Table, *conditions: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(table).where(*conditions)).scalar_one()


def insert_into(on_sqlite: bool, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that supports ON CONFLICT."""
    return sqlite.insert(table) if on_sqlite else postgresql.insert(table)


def upsert(connection: Connection, table: Table, *rows: dict[str, Any]) -> None:
    connection.execute(_upsert(is_sqlite(connection), table), rows)


@cache
def _upsert(on_sqlite: bool, table: Table) -> Insert:
    insert = insert_into(on_sqlite, table)
    others = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=others)
