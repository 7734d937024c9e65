"""Opens a database for a command, and turns whatever goes wrong into one line for the host."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from facedown.logs import log
from facedown.store.backup import back_up, revision_in_use
from facedown.store.drivers import begin_writing, file_of, make_engine, name_of, parse_url
from facedown.store.errors import StoreError, cause
from facedown.store.lock_file import check_log_belongs
from facedown.store.migrate import is_latest, migrate
from facedown.store.schema import heartbeat


@contextmanager
def explained(what: str, advice: str) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise StoreError(f"{what} ({cause(error)}): {advice}.") from None


def engine_for(database: str) -> Engine:
    engine = make_engine(parse_url(database))
    if path := file_of(engine.url):
        with explained(f"The database {path} can't be read", "check who may read and write it"):
            check_log_belongs(path)
    return engine


def open_database(database: str) -> Engine:
    """Creates or migrates the database, and makes sure that it can be written."""
    engine = engine_for(database)
    path = file_of(engine.url)

    def keep_old(revision: str) -> None:
        stem = path or Path("facedown")
        file = stem.with_name(f"{stem.name}.{revision}.{time.strftime('%Y%m%d-%H%M%S')}.backup")
        back_up(engine, file)
        log.info("backed up before migrating", file=str(file))

    advice = (
        "name a Facedown database or a new file, in a folder that this user can write"
        if path
        else "check that PostgreSQL runs, and the URL's host, user, password and name"
    )
    with explained(f"The database {name_of(engine.url)} can't be used", advice):
        migrate(engine, keep_old)
        with engine.connect() as connection:
            begin_writing(connection)
            if not path:
                # Long enough to outlast a frozen server's locks.
                connection.exec_driver_sql("SET LOCAL lock_timeout = '15s'")
            connection.execute(heartbeat.update().values(id=heartbeat.c.id))
    return engine


def open_beside_servers(database: str) -> Engine:
    """For a command that works beside running servers, and so neither creates nor migrates anything."""
    engine = engine_for(database)
    with explained(f"The database {name_of(engine.url)} can't be used", "check --database, and try again"):
        if not is_latest(revision_in_use(engine)):
            raise StoreError("The database is from an older Facedown: start the server once, to migrate it.")
    return engine
