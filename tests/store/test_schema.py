import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import facedown.app  # noqa: F401 (each feature adds its tables)
from facedown.store import migrate
from facedown.store.errors import StoreError
from facedown.store.schema import metadata
from facedown.store.startup import open_database
from tests.support.server import ServerProcess, query

ADA = ("1", "Ada", 0, False, None, None, None)
LATER = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "later", {head!r}
def upgrade():
    op.add_column("players", sa.Column("motto", sa.Text))
    {more}
"""


@pytest.fixture
def later_release(database, tmp_path, monkeypatch):
    """A database in use, and a function that gives the code one more migration."""
    open_database(database).dispose()
    query(database, "INSERT INTO players (id, name, created_at) VALUES ('1', 'Ada', 0)")
    [(head,)] = query(database, "SELECT version_num FROM alembic_version")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(migrate, "MIGRATIONS", shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations"))
    return lambda more="": (migrate.MIGRATIONS / "versions/later.py").write_text(
        LATER.format(head=head, more=more)
    )


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with open_database(database).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_waits_for_the_disk(tmp_path):
    with open_database(str(tmp_path / "new" / "facedown.db")).connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
        assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1


def test_the_switch_to_wal_waits_for_another_server_that_is_starting(tmp_path):
    database = str(tmp_path / "facedown.db")
    open_database(database).dispose()
    with closing(sqlite3.connect(database, isolation_level=None, check_same_thread=False)) as other:
        other.execute("PRAGMA journal_mode=DELETE")
        other.execute("BEGIN IMMEDIATE")
        release = threading.Timer(0.3, other.commit)
        release.start()
        try:
            open_database(database).dispose()
        finally:
            release.join()
    assert query(database, "PRAGMA journal_mode") == [("wal",)]


def test_a_migration_backs_up_first(database, later_release, tmp_path):
    later_release()
    open_database(database).dispose()
    assert query(database, "SELECT name, motto FROM players") == [("Ada", None)]
    [backup] = (tmp_path if "://" in database else Path(database).parent).glob("*.backup")
    assert query(backup, "SELECT * FROM players") == [ADA]


def test_a_migration_that_fails_leaves_the_database_as_it_was(database, later_release):
    later_release('op.execute("SELECT * FROM nothing_here")')
    with pytest.raises(StoreError):
        open_database(database)
    assert query(database, "SELECT * FROM players") == [ADA]


def test_a_database_from_a_newer_release_is_refused_untouched(database):
    open_database(database).dispose()
    query(database, "UPDATE alembic_version SET version_num = 'future'")

    def contents():
        return (
            query(database, "SELECT * FROM heartbeat") if "://" in database else Path(database).read_bytes()
        )

    before = contents()
    with pytest.raises(StoreError, match="newer Facedown"):
        open_database(database)
    assert contents() == before


def test_servers_that_start_together_migrate_once(database, tmp_path):
    servers = [ServerProcess(tmp_path, database=database).launch() for _ in range(3)]
    try:
        for server in servers:
            server.wait_until_up()
        assert query(database, "SELECT count(*) FROM heartbeat") == [(1,)]
    finally:
        for server in servers:
            server.kill()
