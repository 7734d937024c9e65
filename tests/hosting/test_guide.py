"""Runs each command of the hosting guide as it is written, but for Docker's."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosting.proxies import ROOT
from tests.support.postgres import program
from tests.support.seats import Duel
from tests.support.server import ServerProcess, eventually, free_port, query

pytestmark = pytest.mark.slow

GUIDE = (ROOT / "docs/hosting.md").read_text() + (ROOT / "docs/reference/proxies.md").read_text()
BLOCKS = re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL)
LINES = [line for block in BLOCKS for line in block.splitlines() if not re.match(r"docker |[A-Z_]+=", line)]
SERVES = re.compile(r"start\.py|facedown serve|uvicorn")


def shell(line, folder, **variables):
    path = os.pathsep.join(
        [str(Path(sys.executable).parent), os.environ["PATH"], str(program("initdb").parent)]
    )
    environment = os.environ | {"PATH": path, **variables}
    with (folder / "output").open("w") as output:
        streams = {"stdout": output, "stderr": output}
        return subprocess.Popen(f"exec {line}", shell=True, cwd=folder, env=environment, **streams)


def test_each_command_that_serves_does(tmp_path, cloudflared):
    # As it stands, start.py would rebuild the page without the pseudo-language, under the other tests.
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts/install.py").symlink_to(ROOT / "scripts/install.py")
    start = (ROOT / "scripts/start.py").read_text()
    assert "install.page()" in start
    (tmp_path / "scripts/start.py").write_text(start.replace("install.page()", 'install.page("pseudo")'))
    lines = list(filter(SERVES.search, LINES))
    assert len(lines) >= 6
    for line in lines:
        port = str(free_port())
        server = ServerProcess(tmp_path, port=port)
        server.process = shell(line, tmp_path, FACEDOWN_PORT=port, UVICORN_PORT=port)
        server.log_file = tmp_path / "output"
        try:
            server.wait_until_up()
            if "--share" in line:
                eventually(lambda server=server: "Friends anywhere can open https://" in server.log)
        finally:
            assert server.stop(signal.SIGINT) == 0, line


def test_each_other_command_succeeds(start_server, postgres, tmp_path):
    server = start_server()
    duel = Duel(server, "strategery")
    player = duel.guests[1].get("/api/me")["id"]
    club = duel.guests[1].post("/api/clubs", {"name": "Club"})["code"]
    request = server.http.post("/api/recovery-requests", json={"room": duel.code, "seat": 0}).json()
    server.stop()
    urls = {
        name: postgres.new_database(movable_clock=False) for name in ("DATABASE_URL", "EMPTY_DATABASE_URL")
    }
    assert shell('facedown copy facedown.db "$DATABASE_URL"', tmp_path, **urls).wait() == 0
    lines = [line for line in LINES if not SERVES.search(line)]
    assert len(lines) >= 12
    for line in lines:
        typed = line.replace("approve CODE", f"approve {request['code']}").replace(" CLUB", f" {club}")
        typed = typed.replace(" ID", f" {player}").replace(" CODE", f" {duel.code}")
        assert shell(typed, tmp_path, **urls).wait() == 0, (tmp_path / "output").read_text()
    assert server.query("SELECT name FROM players WHERE id = :id", id=player) == [("A better name",)]
    assert query(urls["EMPTY_DATABASE_URL"], "SELECT code FROM rooms") == [(duel.code,)]
