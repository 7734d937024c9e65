"""A real `facedown serve` process, which a test may kill and start again."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
from sqlalchemy import text

from facedown.store.drivers import make_engine, parse_url

FACEDOWN = [sys.executable, "-m", "facedown"]
PATIENCE = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, seconds=PATIENCE):
    """Waits until `condition` gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)
    return outcome


def facedown(*arguments, **options):
    """Runs a command to its end."""
    command = [*FACEDOWN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


def query(database, sql, **values):
    """Runs SQL as a host would, and returns any rows."""
    engine = make_engine(parse_url(str(database)))
    try:
        with engine.begin() as connection:
            result = connection.execute(text(sql), values)
            return [tuple(row) for row in result] if result.returns_rows else None
    finally:
        engine.dispose()


class Server:
    """Keyword arguments are settings. Rate limits, backups and the bots' pause are off unless set.

    `url` has no slash at its end, and includes any root path.
    """

    def __init__(self, folder, *, command=FACEDOWN, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        defaults = {"database": self.folder / "facedown.db", "rate_limits": "off", "bot_pause": 0}
        defaults["backups"] = 0
        self.settings = {**defaults, "port": free_port(), "bot_seconds": 0.05, **settings}
        self.command = command
        self.port = self.settings["port"]
        self.database = str(self.settings["database"])
        self.url = f"http://127.0.0.1:{self.port}{self.settings.get('root_path', '')}"
        self.log_file = self.folder / f"server-{self.port}.log"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.process = None

    def arguments(self):
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in self.settings.items()]
        return [*self.command, "serve", *flags]

    def launch(self):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("FACEDOWN_")}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would compile the package
        with self.log_file.open("ab") as log:
            command = self.arguments()
            self.process = subprocess.Popen(command, cwd=self.folder, env=environment, stdout=log, stderr=log)
        return self

    def wait_until_up(self):
        def is_up():
            assert self.process.poll() is None, self.log
            try:
                return self.http.get("/healthz").is_success
            except httpx.TransportError:
                return False

        eventually(is_up)
        return self

    def start(self):
        return self.launch().wait_until_up()

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        if self.process.poll() is None:
            self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        self.kill()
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
        self.kill()
        self.http.close()
