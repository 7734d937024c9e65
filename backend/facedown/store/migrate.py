"""Creates a database's schema, or migrates it."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import OperationalError

from facedown.store.drivers import begin_writing, file_of, is_sqlite, name_of
from facedown.store.errors import StoreError

MIGRATIONS = Path(__file__).parent / "migrations"

_WAL_RETRIES = 20
_LOCK = int.from_bytes(b"facedown", "big")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def revision_of(connection: Connection, name: str = "") -> str | None:
    """None for a database that Facedown has not used yet."""
    revision = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    if revision is not None and revision not in known:
        raise StoreError(
            f"The database {name or name_of(connection.engine.url)} is from a newer Facedown, "
            "and was left as it is: upgrade Facedown, or restore a backup."
        )
    return revision


def is_latest(revision: str) -> bool:
    return revision == ScriptDirectory.from_config(_config()).get_current_head()


def migrate(engine: Engine, before: Callable[[str], object], target: str | None = None) -> None:
    """Brings the schema to `target`, by default the latest. `before` is told the revision that is left."""
    config = _config()
    target = target or ScriptDirectory.from_config(config).get_current_head()
    assert target
    if (path := file_of(engine.url)) and not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it will hold every hidden card
    with engine.connect() as connection:
        try:
            if revision_of(connection) != target:
                connection.rollback()
                _lock(connection)
                revision = revision_of(connection)
                if revision not in (None, target):
                    before(revision or "")
                config.attributes["connection"] = connection
                command.upgrade(config, target)
                connection.commit()
            if is_sqlite(connection):
                _switch_to_wal(connection)
        finally:
            connection.invalidate()  # its settings suit migrations alone


def _switch_to_wal(connection: Connection) -> None:
    """SQLite refuses the switch at once, whatever the busy timeout, while another server holds a lock."""
    for _ in range(_WAL_RETRIES):
        with suppress(OperationalError):
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        time.sleep(0.1)
    connection.exec_driver_sql("PRAGMA journal_mode=WAL")


def _lock(connection: Connection) -> None:
    """Of servers that start together, one migrates, and the others wait and find it done."""
    if is_sqlite(connection):
        connection.exec_driver_sql("PRAGMA busy_timeout=600000")
        # SQLite alters a table by rebuilding it, which would set off every cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.commit()
        begin_writing(connection)
    else:
        connection.exec_driver_sql("SET lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
