import pytest

import facedown.app
from facedown.store.schema import metadata
from tests.support.crowd import busy, duels
from tests.support.seats import Duel, Guest, Socket
from tests.support.server import eventually, facedown, query


def every_row(database):
    transient = ("servers", "presence", "notices", "members_online")
    tables = [table.name for table in metadata.sorted_tables if table.name not in transient]
    return {
        name: sorted(query(database, f"SELECT * FROM {name}"), key=lambda row: row[:3]) for name in tables
    }


def test_a_backup_made_during_play_restores_to_a_working_server(start_server, database, tmp_path):
    server = start_server(database=database)
    crowd = duels(server, 6)
    with busy(crowd):
        seen = [duel.state["version"] for duel in crowd]
        assert facedown("backup", tmp_path / "copy.db", "--database", database).returncode == 0
    server.stop()

    restored = start_server(database=tmp_path / "copy.db")
    assert restored.query("PRAGMA integrity_check") == [("ok",)]
    for duel, version in zip(crowd, seen, strict=True):
        duel.guests = [guest.on(restored) for guest in duel.guests]
        duel.reconnect()
        assert duel.state["version"] >= version
        duel.play(3)


def test_a_backup_never_overwrites_and_never_invents_a_database(start_server, tmp_path):
    server = start_server()
    (tmp_path / "old.db").write_text("precious")
    assert "exists already" in facedown("backup", tmp_path / "old.db", "--database", server.database).stderr
    assert (tmp_path / "old.db").read_text() == "precious"
    run = facedown("backup", tmp_path / "new.db", "--database", tmp_path / "typo.db")
    assert (run.returncode, "no Facedown database" in run.stderr) == (1, True)
    assert not (tmp_path / "new.db").exists()
    assert not (tmp_path / "typo.db").exists()


def test_copy_moves_sqlite_into_postgresql_whole(start_server, postgres):
    server = start_server()
    over, playing = Duel(server, "yukatan-jack"), Duel(server, "strategery", clock={"seconds": 1000})
    over.play()
    playing.play(5)
    playing.seats[0].send("chat", text="¡Hola! 🂡")
    playing.seats[0].drain()
    server.stop()

    target = postgres.new_database()
    run = facedown("copy", server.database, target)
    assert (run.returncode, "100%" in run.stderr) == (0, True)
    assert every_row(target) == every_row(server.database)
    again = facedown("copy", server.database, target)
    assert (again.returncode, "in use already" in again.stderr) == (1, True)

    moved, before = start_server(database=target), playing.state
    playing.guests = [guest.on(moved) for guest in playing.guests]
    playing.reconnect()
    assert (playing.state["view"], playing.state["prompt"]) == (before["view"], before["prompt"])
    assert playing.state["clocks"] == pytest.approx(before["clocks"], abs=100)
    assert playing.play()


@pytest.mark.parametrize("keep_days", [0, 30])
def test_unjoined_rooms_expire_and_matches_are_kept_unless_the_host_says(start_server, database, keep_days):
    server = start_server(database=database, upkeep_every=0.2, keep_matches_days=keep_days)
    host = Guest(server)
    old, timed = Duel(server, "strategery"), Duel(server, "strategery", clock={"seconds": 30 * 86400})
    old.resign()
    waiting = host.sit(host.create("strategery"))
    server.query(
        "UPDATE rooms SET created_at = created_at - :ago, updated_at = updated_at - :ago", ago=31 * 86400
    )
    fresh = host.create("strategery")

    assert waiting.closed() == 4404
    assert Socket(server, waiting.code).refused("hello") == "not_found"
    kept = {fresh, timed.code} if keep_days else {fresh, timed.code, old.code}
    eventually(lambda: {code for (code,) in server.query("SELECT code FROM rooms")} == kept)
    assert server.query("SELECT count(DISTINCT match_id) FROM steps") == [(len(kept) - 1,)]
