"""The app needs nothing but ASGI."""

import sys

from starlette.testclient import TestClient

from facedown.app import create_app
from facedown.settings import Settings
from tests.support.seats import Duel
from tests.support.server import ServerProcess


class StockUvicorn(ServerProcess):
    def arguments(self):
        return [sys.executable, "-m", "uvicorn", "facedown.asgi:app", f"--port={self.port}"]


def test_a_match_is_played_under_the_uvicorn_command_and_no_code_is_logged(tmp_path):
    with StockUvicorn(tmp_path) as server:
        duel = Duel(server, "yukatan-jack", until_begun=False)
        assert duel.play()
        assert duel.seats[0].room["begun"]
        server.stop()
        assert duel.seats[0].closed() == 1012
        assert server.query("SELECT count(*) FROM servers") == [(0,)]
        assert (server.errors(), duel.code in server.log) == ([], False)


def test_a_move_is_made_under_starlettes_test_client(tmp_path):
    with TestClient(create_app(Settings(database=str(tmp_path / "facedown.db"), bot_pause=60))) as client:
        token = client.post("/api/players", json={"name": "Ada"}).json()["token"]
        terms, headers = {"game": "strategery", "bot": "easy"}, {"Authorization": f"Bearer {token}"}
        code = client.post("/api/rooms", json=terms, headers=headers).json()["code"]
        with client.websocket_connect(f"/ws/rooms/{code}") as socket:
            socket.send_json({"type": "hello", "token": token})
            assert socket.receive_json()["you"] == 0
            prompt = socket.receive_json()["prompt"]
            action = {"kind": "setup", "cards": prompt["cards"][:5]}
            socket.send_json({"type": "act", "prompt": prompt["id"], "action": action})
            assert socket.receive_json()["waiting"] == [False, True]
        with client.websocket_connect(f"/ws/rooms/{code}") as socket:
            socket.send_json({"type": "hello", "token": "unknown"})
            assert socket.receive_json()["code"] == "unauthorized"
            assert socket.receive()["code"] == 1008
