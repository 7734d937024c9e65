import re
import shutil
from pathlib import Path

import facedown
from tests.support.seats import Duel, Guest


def test_a_server_without_the_line_that_installs_clubs_plays_a_whole_match(start_server, tmp_path):
    # `python -m` finds a package in the server's folder first.
    app = shutil.copytree(Path(facedown.__file__).parent, tmp_path / "facedown") / "app.py"
    source, removed = re.subn(r"(?m)^ *clubs\.FEATURE,\n", "", app.read_text(encoding="utf-8"))
    assert removed == 1
    app.write_text(source, encoding="utf-8")

    server = start_server(cold=True)
    assert Guest(server).request("POST", "/api/clubs", {"name": "Thursdays"}).status_code == 404
    assert server.http.get("/").status_code == 200
    duel = Duel(server, "yukatan-jack")
    assert duel.play()["reason"] == "score"
    assert [room["result"] for room in duel.guests[0].get("/api/me/rooms")] == [duel.state["result"]]
    assert server.stop() == 0
    assert server.errors() == []
