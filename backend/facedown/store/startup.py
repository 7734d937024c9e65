"""Opens a database for a command, and turns whatever goes wrong into one line for the host."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from facedown.logs import log
from facedown.store.backup import back_up
from facedown.store.drivers import begin_writing, file_of, make_engine, name_of, parse_url
from facedown.store.errors import StoreError, cause
from facedown.store.migrate import migrate
from facedown.store.schema import heartbeat


@contextmanager
def explained(what: str, advice: str) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise StoreError(f"{what} ({cause(error)}): {advice}.") from None


def open_database(database: str) -> Engine:
    """Creates or migrates the database, and makes sure that it can be written."""
    engine = make_engine(parse_url(database))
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
            connection.execute(heartbeat.update().values(id=heartbeat.c.id))
    return engine
