"""Real servers: `Server` runs in a thread of the test's process, and `ServerProcess` is `facedown serve`."""

import atexit
import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil
from sqlalchemy import NullPool, create_engine, text

from tests.support.clock import Clock
from tests.support.forked import Forked, can_fork
from tests.support.in_process import ServerThread

FACEDOWN = [sys.executable, "-m", "facedown"]
PATIENCE = 60


def reserve_port():
    """A socket and its port. On Linux, a server can listen there, but the system gives it to nobody else.

    It holds every address, since a server may listen on all, and the floods come from 127.0.1.x.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("0.0.0.0", 0))
    port = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return holder, port


def free_port():
    """It stays reserved until the tests end."""
    holder, port = reserve_port()
    atexit.register(holder.close)
    return port


def review_of(server, match):
    """It is patient for as long as there is progress, since reviews yield the CPU to all else."""
    answer = {"progress": -1, "review": None}

    def further():
        now = server.http.get(f"/api/matches/{match}/review").raise_for_status().json()
        return (now["review"] or now["progress"] > answer["progress"]) and now

    while not answer["review"]:
        answer = eventually(further)
    return answer["review"]


def eventually(condition, seconds=PATIENCE):
    """Waits until `condition` gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return outcome


def facedown(*arguments, cwd=".", env=os.environ):
    """Runs a command to its end, in a process of its own."""
    with TemporaryDirectory() as folder:
        command, stdout, stderr = [*FACEDOWN, *arguments], Path(folder, "out"), Path(folder, "err")
        status = Forked(command, cwd=cwd, env=env, stdout=stdout, stderr=stderr).wait(300)
        return subprocess.CompletedProcess(command, status, stdout.read_text(), stderr.read_text())


def connect(database):
    """A connection that shares nothing with the server's own."""
    if "://" in str(database):
        url = database.replace("postgresql:", "postgresql+psycopg:")
        return create_engine(url, poolclass=NullPool).connect()
    options = {"timeout": PATIENCE}
    connection = create_engine(f"sqlite:///{database}", poolclass=NullPool, connect_args=options).connect()
    connection.exec_driver_sql("PRAGMA foreign_keys = ON")
    return connection


def query(database, sql, **values):
    with connect(database) as connection:
        result = connection.execute(text(sql), values)
        rows = [tuple(row) for row in result] if result.returns_rows else None
        connection.commit()
    return rows


class _Server:
    """Keyword arguments are settings. Rate limits, backups and the bots' pause are off unless set.

    `url` has no slash at its end, and includes any root path.
    """

    def __init__(self, folder, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self._holder, port = reserve_port()
        defaults = {"database": self.folder / "facedown.db", "rate_limits": "off", "bot_pause": 0}
        defaults |= {"backups": 0, "port": port, "bot_seconds": 0.05}
        self.settings = {**defaults, **settings}
        self.port = self.settings["port"]
        self.database = str(self.settings["database"])
        self.url = f"http://127.0.0.1:{self.port}{self.settings.get('root_path', '')}"
        self.log_file = self.folder / f"server-{self.port}.log"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)

    def flags(self):
        return [f"--{name.replace('_', '-')}={value}" for name, value in self.settings.items()]

    def wait_until_up(self):
        def is_up():
            assert self.running, self.log
            try:
                return self.http.get("/healthz").is_success
            except httpx.TransportError:
                return False

        eventually(is_up)
        return self

    def start(self):
        return self.launch().wait_until_up()

    def restart(self):
        self._end()
        self.start()

    def query(self, sql, **values):
        return query(self.database, sql, **values)

    @property
    def log(self):
        return self.log_file.read_text()

    def errors(self):
        """The log's lines at the level `error`, and any traceback."""
        lines = self.log.splitlines()
        logged = [json.loads(line) for line in lines if line.startswith("{")]
        return [line for line in logged if line["level"] == "error"] + [x for x in lines if "Traceback" in x]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self._end()
        self.http.close()
        self._holder.close()


class ServerProcess(_Server):
    """For a test of a process: a kill, a signal, its output, its limits. `restart` kills it.

    It is forked with Facedown already imported, unless `cold` asks for a new interpreter.
    """

    def __init__(self, folder, *, command=FACEDOWN, cold=False, **settings):
        super().__init__(folder, **settings)
        self.command, self.cold = command, cold
        self.clock = time  # the real one
        self.process = None

    def arguments(self):
        return [*self.command, "serve", *self.flags()]

    def launch(self):
        # A server in this process has set the variable for websockets. A new process must set its own.
        environment = {name: value for name, value in os.environ.items() if "WEBSOCKETS" not in name}
        options = {"cwd": self.folder, "env": environment}
        with self.log_file.open("ab") as log:
            if self.cold or not can_fork(self.arguments()):
                self.process = subprocess.Popen(self.arguments(), stdout=log, stderr=log, **options)
            else:
                self.process = Forked(self.arguments(), stdout=self.log_file, stderr=self.log_file, **options)
        return self

    @property
    def running(self):
        return self.process.poll() is None

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        if self.running:
            self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.stop(signal.SIGKILL)

    _end = kill


class Server(_Server):
    """uvicorn, sockets and the database are real, and the test can move the clock.

    It sends no pings unless `ping_every` is set: a client can't answer one while the clock is being moved.
    """

    def __init__(self, folder, *, clock=None, **settings):
        super().__init__(folder, **{"ping_every": 1e6, **settings})
        self.clock = clock or Clock()
        if self.database.startswith("postgresql"):
            self.clock.databases[self.database] = self._move_postgresql_clock
            if self.clock.ahead:
                self._move_postgresql_clock(self.clock.ahead)
        self._thread = None

    def advance(self, seconds):
        """Lets that much time pass: clocks run down, and each job that falls due runs.

        Each second costs a few milliseconds. While the server is stopped, any span passes at once.
        """
        self.clock.advance(seconds)

    def suspend(self, seconds):
        """As when the machine sleeps: the date jumps, play time doesn't, and each job then runs once."""
        self.clock.jump(seconds)

    def _move_postgresql_clock(self, ahead):
        self.query("SELECT setval('test_clock.milliseconds_ahead', :ahead)", ahead=round(ahead * 1000))

    def launch(self):
        self.log_file.touch()
        self._thread = ServerThread(["serve", *self.flags()], self.clock, self.log_file)
        self._thread.start()
        self._thread.begun.wait()
        return self

    @property
    def running(self):
        return self._thread.is_alive()

    def workers(self):
        return [psutil.Process(child.pid) for child in self._thread.children if child.is_alive()]

    def stop(self):
        """By its handler of SIGTERM."""
        if self.running:
            self._thread.terminate()
        self._thread.join(PATIENCE)
        assert not self.running, "the server did not stop"

    _end = stop
