import json

from facedown.domain.models import Snapshot
from facedown.games import RULES
from facedown.store import snapshots
from tests.games.yukatan_jack.scripted import ScriptedMatch
from tests.support.seats import Duel


def store_tiebreak(server, runs):
    """Gives a finished match the steps of a version 1 tiebreak. Returns its id and those steps."""
    duel = Duel(server, "yukatan-jack", options={"tiebreak": True})
    duel.resign()
    match = duel.state["match"]
    steps = ScriptedMatch(game=RULES["yukatan-jack", 1], tiebreak=True).score(*[4] * (runs - 1), 0).steps
    server.query("DELETE FROM steps WHERE match_id = :match", match=match)
    for version, step in enumerate(steps):
        views = [json.dumps(view).encode() for view in (*step["views"], step["open"])]
        server.query(
            "INSERT INTO steps (match_id, version, seat, action, events, snapshot, at) "
            "VALUES (:match, :version, :seat, :action, :events, :snapshot, 0)",
            match=match,
            version=version,
            seat=step["seat"],
            action=step["action"] and json.dumps(step["action"]),
            events=json.dumps(step["events"]),
            snapshot=snapshots.pack(Snapshot(b"{}", *views)),
        )
    return match, steps


def test_a_long_replay_is_streamed_whole(start_server):
    server = start_server()
    match, steps = store_tiebreak(server, 20)
    for encoding in ("identity", "gzip"):
        answer = server.http.get(f"/api/matches/{match}/replay", headers={"accept-encoding": encoding})
        assert answer.headers["transfer-encoding"] == "chunked"
        assert (answer.json()["id"], answer.json()["steps"]) == (match, steps)
