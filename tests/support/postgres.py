"""A PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.server import free_port


def program(name):
    # Debian keeps the server's programs off the PATH.
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    assert found, "PostgreSQL is not installed: run scripts/test.py"
    return Path(found)


class Postgres:
    def __init__(self):
        self.port = free_port()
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
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "start", "--wait", "-l", f"{self.folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name):
        return f"postgresql://facedown@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        """Returns its URL."""
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
