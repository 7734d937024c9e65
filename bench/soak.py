"""Plays many matches through dropped sockets and `kill -9`, then checks that no step that was seen is lost.

Run it as `python -m bench.soak`. The last part has no kills, and shows whether memory returns to its level.
"""

import argparse
import asyncio
import json
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bench.load.processes import Target, facedown, free_port
from facedown.games import GAMES
from facedown.store import snapshots

AT_ONCE = 100
DROP_CHANCE = 0.005  # before each action
LINGER = 2

OUTAGES = (OSError, TimeoutError, WebSocketException, httpx.TransportError)


def fingerprint(*parts: Any) -> int:
    return hash(json.dumps(parts))


class Soak:
    def __init__(self, database: Path) -> None:
        self.database = database
        self.port = free_port()
        self.server = self.start()
        self.http = httpx.AsyncClient(base_url=self.server.url, trust_env=False, timeout=60)
        self.random = Random(0)
        self.counts: Counter[str] = Counter()
        self.seen: dict[str, set[tuple[int, int, int]]] = {}  # by match: version, seat, and the view

    def start(self) -> Target:
        return facedown(self.database, f"--linger-seconds={LINGER}", port=self.port)

    async def post(self, path: str, body: Any = None, token: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        for _ in range(200):
            try:
                return (await self.http.post(path, json=body, headers=headers)).raise_for_status().json()
            except OUTAGES:
                await asyncio.sleep(0.3)
        raise SystemExit("The server did not come back.")

    async def play_seat(self, game: str, code: str, seat: int, token: str) -> None:
        for _ in range(1000):
            try:
                async with connect(f"ws://127.0.0.1:{self.port}/ws/rooms/{code}", proxy=None) as socket:
                    await socket.send(json.dumps({"type": "hello", "token": token, "history": True}))
                    if await self.play_on(socket, game, seat):
                        return
                    self.counts["drops"] += 1
                    socket.transport.abort()
            except OUTAGES:
                await asyncio.sleep(0.3)
        raise SystemExit("A match never ended.")

    async def play_on(self, socket: ClientConnection, game: str, seat: int) -> bool:
        """Returns whether the match is over."""
        answered = None
        while True:
            message = json.loads(await socket.recv())
            if message["type"] == "error":
                self.counts[f"error {message['code']}"] += 1
            if message["type"] != "state":
                continue
            self.seen.setdefault(message["match"], set()).add(
                (message["version"], seat, fingerprint(message["view"]))
            )
            if message["result"]:
                return True
            if (prompt := message["prompt"]) and prompt["id"] != answered:
                answered = prompt["id"]
                action = GAMES[game].random_action(prompt, self.random)
                await socket.send(json.dumps({"type": "act", "prompt": answered, "action": action}))
                if self.random.random() < DROP_CHANCE:
                    return False

    async def play_matches(self, count: int) -> None:
        async def pair(games: list[str]) -> None:
            tokens = [(await self.post("/api/players", {"name": name}))["token"] for name in ("One", "Two")]
            while games:
                game = games.pop()
                code = (await self.post("/api/rooms", {"game": game}, tokens[0]))["code"]
                await self.post(f"/api/rooms/{code}/join", token=tokens[1])
                await asyncio.gather(*(self.play_seat(game, code, *seated) for seated in enumerate(tokens)))
                self.counts["matches"] += 1

        games = (list(GAMES) * count)[:count]
        await asyncio.gather(*(pair(games) for _ in range(AT_ONCE)))

    async def play_through_kills(self, count: int) -> None:
        playing = asyncio.create_task(self.play_matches(count))
        while not (await asyncio.wait([playing], timeout=self.random.uniform(2, 30)))[0]:
            self.server.__exit__()
            self.counts["kills"] += 1
            print(dict(self.counts), flush=True)
            self.server = await asyncio.to_thread(self.start)
        playing.result()

    async def memory_at_rest(self) -> str:
        busy = self.server.memory()
        await asyncio.sleep(LINGER + 12)
        return f"{self.server.memory() / 2**20:.1f} MiB at rest ({busy / 2**20:.1f} as play ended)"

    def lost_steps(self) -> int:
        lost = 0
        with closing(sqlite3.connect(self.database)) as database:
            for match, seen in self.seen.items():
                stored = set()
                for version, packed in database.execute(
                    "SELECT version, snapshot FROM steps WHERE match_id = ?", [match]
                ):
                    snapshot = snapshots.unpack(packed)
                    for seat, view in enumerate((snapshot.view_0, snapshot.view_1)):
                        stored.add((version, seat, fingerprint(json.loads(view))))
                self.counts["views checked"] += len(seen)
                lost += len(seen - stored)
        return lost


async def run(matches: int, folder: Path) -> None:
    soak, began, tenth = Soak(folder / "soak.db"), time.monotonic(), matches // 10
    try:
        print(f"A new server: {soak.server.memory() / 2**20:.1f} MiB")
        await soak.play_through_kills(matches - 3 * tenth)
        for _ in range(3):
            await soak.play_matches(tenth)
            print(f"After {tenth} more matches with no kill: {await soak.memory_at_rest()}", flush=True)
    finally:
        soak.server.__exit__()
    lost = soak.lost_steps()
    print(f"{dict(soak.counts)} in {time.monotonic() - began:.0f} s; {lost} seen and lost")
    raise SystemExit(lost > 0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.soak")
    parser.add_argument("--matches", type=int, default=10_000)
    matches = parser.parse_args().matches
    with tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:
        asyncio.run(run(matches, Path(folder)))


if __name__ == "__main__":
    main()
