"""The small file beside a SQLite database, with two jobs.

A lock on it shows that a server is using the database. A random stamp in both files shows that the database
is still the one that the write-ahead log belongs to. It is a SQLite file too,
since SQLite's locks work on every system and end with their process.
"""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from facedown.store.drivers import connect_sqlite, truncate_log
from facedown.store.errors import StoreError

_WAIT_SECONDS = 30


def beside(database: Path, ending: str) -> Path:
    return database.with_name(database.name + ending)


def _connect(database: Path, timeout: float) -> sqlite3.Connection:
    return sqlite3.connect(beside(database, ".lock"), timeout, isolation_level=None, check_same_thread=False)


def _try_exclusive(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def _stamp_in(file: Path) -> int:
    """Its `user_version`, read from the header, so that no log is applied."""
    with file.open("rb") as opened:
        return int.from_bytes(opened.read(64)[60:], "big")


def check_log_belongs(database: Path) -> None:
    """SQLite would apply the last server's log to whatever file has taken the database's place.

    Call it before this process opens the database: closing any handle on a file drops its locks.
    """
    log, lock = beside(database, "-wal"), beside(database, ".lock")
    if not (database.is_file() and log.is_file() and log.stat().st_size):
        return
    with database.open("rb") as opened:
        is_backup = opened.read(20)[18:] == b"\x01\x01"  # not in WAL mode
    expected = 0
    if lock.is_file():
        with closing(_connect(database, _WAIT_SECONDS)) as connection:
            [(expected,)] = connection.execute("PRAGMA user_version")
    if is_backup or expected not in (0, _stamp_in(database)):
        raise StoreError(
            f"{log} belongs to the file that {database.name} has replaced, and would corrupt it: "
            f"delete the log, or use `facedown restore`. "
            f"If you copied both together, delete {lock.name} instead."
        )


def hold_for_server(database: Path) -> sqlite3.Connection:
    """The lock lasts until the connection is closed. The first server gives both files a new stamp."""
    lock = _connect(database, 0)
    is_first = _try_exclusive(lock)
    lock.execute(f"PRAGMA busy_timeout = {_WAIT_SECONDS * 1000}")
    if is_first:
        # The old stamp goes first, so that a crash on the way leaves nothing that looks like a swap.
        lock.execute("PRAGMA user_version = 0")
        lock.execute("PRAGMA locking_mode = EXCLUSIVE")
        lock.commit()
        stamp = f"PRAGMA user_version = {1 + secrets.randbelow(2**31 - 1)}"
        with closing(connect_sqlite(database, _WAIT_SECONDS)) as connection:
            connection.execute(stamp)
            if truncate_log(connection):
                lock.execute(stamp)
        lock.execute("PRAGMA locking_mode = NORMAL")
        lock.execute("PRAGMA user_version").fetchall()  # the exclusive lock goes with the next read
    lock.execute("BEGIN").execute("SELECT * FROM sqlite_master").fetchall()
    return lock


def is_held(database: Path) -> bool:
    with closing(_connect(database, 0)) as lock:
        return not _try_exclusive(lock)


@contextmanager
def exclusive(database: Path) -> Iterator[None]:
    """For replacing the database. The old stamp is cleared afterwards."""
    with closing(_connect(database, 1)) as lock:
        if not _try_exclusive(lock):
            raise StoreError(f"A server is using {database}: stop it first.")
        yield
        lock.execute("PRAGMA user_version = 0")
        lock.commit()
