"""`facedown`, except that a test can have it die by SIGKILL just before or just after a chosen commit.

It watches the database drivers, so it counts commits however the server makes them.
"""

import os
import re
import signal
import sqlite3
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

COMMAND = [sys.executable, __file__]

_ORDER, _COUNT = "die-at", "commits"  # files in the server's folder
_WRITE = re.compile(r"\b(?:INSERT(?: OR \w+)? INTO|(?<!DO )(?<!FOR )UPDATE|DELETE FROM) (\w+)")
# Only a commit that writes one of these counts, since heartbeats and the like come at any time.
_TABLES = {
    "rooms",
    "matches",
    "steps",
    "members",
    "tournaments",
    "entrants",
    "pairings",
    "rulings",
    "ratings",
}


def arm(server, moment="never", number=0):
    """`moment` is "before" or "after". Commits are counted from 1, from now on."""
    (server.folder / _COUNT).write_text("")
    (server.folder / _ORDER).write_text(f"{moment} {number}")


def disarm(server):
    """Returns how many commits there were."""
    (server.folder / _ORDER).unlink()
    return len((server.folder / _COUNT).read_text())


def _note(connection, statement):
    vars(connection).setdefault("written", set()).update(_WRITE.findall(str(statement)))


@contextmanager
def _committing(connection):
    order, number = None, 0
    if vars(connection).pop("written", set()) & _TABLES and Path(_ORDER).exists():
        order = Path(_ORDER).read_text()
        with Path(_COUNT).open("a") as count:
            count.write(".")
            number = count.tell()
    if order == f"before {number}":
        os.kill(os.getpid(), signal.SIGKILL)
    yield
    if order == f"after {number}":
        os.kill(os.getpid(), signal.SIGKILL)


def _watch_sqlite():
    class Watched(sqlite3.Connection):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.set_trace_callback(partial(_note, self))

        def commit(self):
            with _committing(self):
                super().commit()

    sqlite3.connect = partial(sqlite3.connect, factory=Watched)


def _watch_postgresql():
    import psycopg

    def noting(execute):
        def noted(cursor, statement, *arguments, **options):
            _note(cursor.connection, statement)
            return execute(cursor, statement, *arguments, **options)

        return noted

    def commit(connection, usual=psycopg.Connection.commit):
        with _committing(connection):
            usual(connection)

    psycopg.Cursor.execute = noting(psycopg.Cursor.execute)
    psycopg.Cursor.executemany = noting(psycopg.Cursor.executemany)
    psycopg.Connection.commit = commit


if __name__ == "__main__":
    from facedown.cli import main

    if any("postgresql://" in argument for argument in sys.argv):
        _watch_postgresql()
    else:
        _watch_sqlite()
    main()
