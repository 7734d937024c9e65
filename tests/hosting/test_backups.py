"""Daily backups, and restoring one."""

import os
import shutil
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from tests.support.forked import Forked
from tests.support.seats import Duel, Guest
from tests.support.server import FACEDOWN, eventually, facedown

DAY = 86400


def zero_a_page(file, table="steps"):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    with Path(file).open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(bytes(4096))


def old_backups(folder, count):
    folder.mkdir(exist_ok=True)
    files = [folder / f"facedown-2020010{day}-000000.db" for day in range(1, count + 1)]
    for file in files:
        file.write_text("An earlier backup")
        os.utime(file, (time.time() - 1.1 * DAY,) * 2)
    return files


def names(folder):
    return sorted(file.name for file in folder.iterdir())


def test_the_drill_play_back_up_play_on_kill_damage_restore(start_server, tmp_path):
    server = start_server(process=True)
    over, playing = Duel(server, "yukatan-jack"), Duel(server, "strategery")
    over.play()
    playing.play(5)
    route = f"/api/matches/{over.state['match']}/replay"
    replay, state = server.http.get(route).json(), playing.state
    assert facedown("backup", "monday.db", cwd=tmp_path).returncode == 0
    playing.play(5)
    assert "stop it first" in facedown("restore", "monday.db", "--yes", cwd=tmp_path).stderr
    server.kill()
    with Path(server.database).open("r+b") as opened:
        opened.write(bytes(8192))
    damaged, log = (Path(server.database + ending).read_bytes() for ending in ("", "-wal"))

    shutil.copy(tmp_path / "monday.db", tmp_path / "bad.db")
    zero_a_page(tmp_path / "bad.db")
    for words, cause in ((["bad.db", "--yes"], "damaged"), (["monday.db"], "--yes")):
        run = facedown("restore", *words, cwd=tmp_path)
        assert (run.returncode, cause in run.stderr) == (1, True)
    assert facedown("restore", "monday.db", "--yes", cwd=tmp_path).returncode == 0
    [kept] = tmp_path.glob("*.replaced")
    assert (kept.read_bytes(), Path(f"{kept}-wal").read_bytes()) == (damaged, log)
    assert Path(server.database).stat().st_mode & 0o077 == 0

    server.start()
    assert server.http.get(route).json() == replay
    playing.reconnect()
    assert playing.state == {**state, "events": []}
    assert playing.play()
    assert server.query("PRAGMA integrity_check") == [("ok",)]


def test_a_file_copied_over_the_database_beside_the_old_log_is_refused(start_server, tmp_path):
    server = start_server(process=True)
    duel = Duel(server, "strategery")
    server.stop()
    shutil.copy(server.database, tmp_path / "by-hand.db")
    assert facedown("backup", "monday.db", cwd=tmp_path).returncode == 0
    server.start()
    duel.reconnect()
    duel.play(3)
    server.kill()
    for name in ("by-hand.db", "monday.db"):
        shutil.copy(tmp_path / name, server.database)
        run = facedown("serve", "--port=0", cwd=tmp_path)
        assert (run.returncode, "facedown.db-wal" in run.stderr) == (1, True)
        assert Path(server.database).read_bytes() == (tmp_path / name).read_bytes()
    Path(f"{server.database}-wal").unlink()
    assert duel.guests[0].on(server.start()).sit(duel.code).state["version"] == 0


def test_a_backup_is_made_once_a_day_and_the_oldest_go(start_server, tmp_path):
    folder = tmp_path / "backups"
    earlier = old_backups(folder, 7)
    (folder / "mine.db").write_text("The host's own")
    (folder / ".facedown-partial-left").mkdir()
    (folder / ".facedown-partial-left/partial").write_text("Hidden cards")
    server = start_server(backups=7, metrics="on")
    Guest(server, "Ada")
    for _ in range(3):
        server.suspend(3600)
    assert server.log.count("backed up") == 1
    *kept, new, mine = names(folder)
    assert (kept, mine) == ([file.name for file in earlier[1:]], "mine.db")
    with closing(sqlite3.connect(folder / new)) as backup:
        assert backup.execute("SELECT name FROM players").fetchall() == [("Ada",)]
    assert (folder / new).stat().st_mode & 0o077 == 0
    assert "facedown_backup_failures_total 1.0" in server.http.get("/metrics").text  # the one that was left


def test_a_backup_of_a_damaged_database_fails_and_costs_no_good_one(start_server, tmp_path):
    server = start_server()
    Duel(server, "strategery").play(2)
    server.stop()
    zero_a_page(server.database)
    earlier = old_backups(tmp_path / "backups", 2)
    run = facedown("backup", "backups/monday.db", cwd=tmp_path)
    assert (run.returncode, "damaged" in run.stderr, run.stdout) == (1, True, "")

    server = start_server(backups=1, metrics="on")
    assert "damaged" in eventually(server.errors)[0]["cause"]
    assert "facedown_backup_failures_total 1.0" in server.http.get("/metrics").text
    assert names(tmp_path / "backups") == [file.name for file in earlier]


def test_a_backup_that_is_told_to_stop_leaves_nothing(start_server, tmp_path):
    server, folder = start_server(), tmp_path / "copies"
    server.query("CREATE TABLE ballast AS SELECT zeroblob(200000000)")
    arguments = [*FACEDOWN, "backup", folder / "copy.db", "--database", server.database]
    backup = Forked(arguments, cwd=tmp_path, env=os.environ, stdout=tmp_path / "out", stderr=tmp_path / "out")
    eventually(lambda: list(folder.glob("*/partial")))
    backup.send_signal(signal.SIGTERM)
    assert (backup.wait(60) != 0, list(folder.iterdir())) == (True, [])
