import json
import os
import re
import resource
import socket
import subprocess
from functools import partial

import pytest

from facedown.cli.options import read_settings, warn_of_misspelt_variables
from tests.support.seats import Duel
from tests.support.server import FACEDOWN, facedown, free_port


def one_line(run):
    assert run.returncode != 0
    [line] = run.stderr.splitlines()
    return line


def test_the_server_prints_its_address(start_server):
    server = start_server(process=True, root_path="/games")
    assert f"{server.url}/" in server.log


def test_a_flag_wins_over_its_environment_variable(monkeypatch):
    monkeypatch.setenv("FACEDOWN_PORT", "1")
    monkeypatch.setenv("FACEDOWN_RATE_LIMITS", "off")
    settings = read_settings({"port": "2", "rate_limits": None, "public_url": "https://example.org/games"})
    assert (settings.port, settings.rate_limits, settings.prefix) == (2, False, "/games")


@pytest.mark.parametrize(
    ("flag", "advice"),
    [
        ("--port=eighty", "--port"),
        ("--rate-limits=maybe", "on or off"),
        ("--public-url=example.org", "https://"),
        ("--trusted-proxies=proxy", "--trusted-proxies"),
        ("--database=mysql://user:hunter2@127.0.0.1/facedown", "postgresql://"),
        ("--database=postgres://user:x@hunter2@127.0.0.1/facedown", "%40"),
        ("--database=$DATA/facedown.db", "unexpanded variable"),
        ("--backup-folder=notes.txt/backups", "--backup-folder"),
        ("--share", "install"),
        ("--database=sqlite://", "on disk"),
        ("--database=notes.txt", "name a Facedown database"),
        ("--database=notes.txt/facedown.db", "can write"),
        ("--database=postgresql://user:hunter2@127.0.0.1:{closed}/facedown", "check that PostgreSQL runs"),
    ],
)
def test_a_wrong_setting_gets_one_line_that_says_what_to_do(tmp_path, flag, advice):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    line = one_line(
        facedown("serve", "--port=0", flag.format(closed=free_port()), cwd=tmp_path, env={"PATH": ""})
    )
    assert advice in line
    assert "hunter2" not in line
    assert (tmp_path / "notes.txt").read_text() == "Not a database. " * 100
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


def test_variables_are_read_as_platforms_leave_them(monkeypatch, capsys):
    left = {
        "DATABASE": '"/data/x.db"\r',
        "METRICS": "'on' ",
        "ROOT_PATH": '""',
        "PORT": "tcp://10.0.0.1:8000",
    }
    for name, value in {**left, "SERVICE_HOST": "10.0.0.1", "PASSPHASE": "hunter2"}.items():
        monkeypatch.setenv(f"FACEDOWN_{name}", value)
    settings = read_settings({})
    assert (settings.database, settings.metrics, settings.prefix, settings.port) == (
        "/data/x.db",
        True,
        "",
        8000,
    )
    warn_of_misspelt_variables()
    [warning] = capsys.readouterr().err.splitlines()
    assert warning.endswith("Did you mean FACEDOWN_PASSPHRASE?")


def test_a_huge_record_of_empty_steps_gets_one_line_in_little_memory(tmp_path):
    (tmp_path / "huge.json").write_text('{"format":1,"steps":[' + "{}," * 1_500_000 + "{}]}")
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (1_500_000_000,) * 2)
    command = [*FACEDOWN, "verify", tmp_path / "huge.json"]
    run = subprocess.run(command, preexec_fn=cap, capture_output=True, text=True, timeout=300)
    assert "not a sound record" in one_line(run)


def test_a_wrong_environment_variable_is_named(tmp_path):
    assert "FACEDOWN_BOT_PAUSE" in one_line(
        facedown("serve", cwd=tmp_path, env=os.environ | {"FACEDOWN_BOT_PAUSE": "-1"})
    )


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in one_line(facedown("serve", "--port", taken.getsockname()[1], cwd=tmp_path))


def test_verify_accepts_a_downloaded_record_and_names_the_step_that_was_changed(start_server, tmp_path):
    server, file = start_server(), tmp_path / "record.json"
    duel = Duel(server, "yukatan-jack")
    duel.play()
    record = server.http.get(f"/api/matches/{duel.state['match']}/record").json()
    file.write_text(json.dumps(record, indent="\t"), encoding="utf-8-sig", newline="\r\n")
    assert facedown("verify", file).returncode == 0

    record["steps"][2]["seat"] ^= 1
    file.write_text(json.dumps(record))
    changed = facedown("verify", file)
    assert changed.returncode == 1
    assert "step 3" in one_line(changed).lower()

    file.write_bytes(b"\x89PNG")
    assert "not a record" in one_line(facedown("verify", file))
    assert "can't be read" in one_line(facedown("verify", tmp_path / "missing.json"))


def test_the_arena_prints_a_share_with_its_interval():
    run = facedown("arena", "yukatan-jack", "hard", "easy", "--matches=4", "--option=boulder=true")
    share, low, high = map(float, re.findall(r"([\d.]+)%(?! interval)", run.stdout))
    assert low <= share <= high
    assert "100%" in run.stderr
    assert "hand_size" in one_line(facedown("arena", "strategery", "easy", "easy", "--option=hand_size=4"))
