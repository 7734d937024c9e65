"""A PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.server import reserve_port

# Servers take play time from PostgreSQL's clock. This one comes before it in the search path.
MOVABLE_CLOCK = """
    CREATE SCHEMA test_clock;
    CREATE SEQUENCE test_clock.milliseconds_ahead MINVALUE 0;
    CREATE FUNCTION test_clock.clock_timestamp() RETURNS timestamptz LANGUAGE sql AS $$
        SELECT pg_catalog.clock_timestamp() + last_value * interval '1 ms' FROM test_clock.milliseconds_ahead
    $$;
    ALTER DATABASE {name} SET search_path = public, test_clock, pg_catalog;
"""


def program(name):
    # Debian keeps the server's programs off the PATH.
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    assert found, "PostgreSQL is not installed: run scripts/test.py"
    return Path(found)


class Postgres:
    def __init__(self):
        self._holder, self.port = reserve_port()
        self.folder = tempfile.mkdtemp(prefix="facedown-postgres-")
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            "initdb", "--auth=trust", "--username=facedown", "--encoding=UTF8", "--no-locale", "--no-sync"
        )

    def _run(self, name, *arguments):
        command = [program(name), "-D", f"{self.folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        """Without fsync, which matters only if the whole machine stops."""
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-l", f"{self.folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name):
        return f"postgresql://facedown@127.0.0.1:{self.port}/{name}"

    def new_database(self, options="", movable_clock=True):
        """Returns its URL."""
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        if movable_clock:
            with psycopg.connect(self.url(name), autocommit=True) as connection:
                connection.execute(MOVABLE_CLOCK.format(name=name))
        return self.url(name)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._holder.close()
        shutil.rmtree(self.folder)
