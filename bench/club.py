"""`python -m bench.club`: a tournament's rounds with every member's pages open, as the club grows."""

import argparse
import asyncio
import json
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any
from uuid import uuid4

from websockets.asyncio.client import ClientConnection, connect

from bench.load.processes import Target, facedown
from facedown.games import GAMES

SIZES = (20, 60, 200)
ROUNDS = 3
MOVES = 8  # of each player in a round, after which one resigns
THINK_SECONDS = (0.2, 1.0)


class Member:
    """Holds the sockets that the page does: the club's, the member's own, and in a round their table's."""

    def __init__(self, server: Target, number: int, club: str | None) -> None:
        self._url = server.url.replace("http", "ws")
        self._random = Random(number)
        self.token = server.http.post("/api/players", json={"name": f"Member {number}"}).json()["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.club = (
            club
            or server.http.post("/api/clubs", json={"name": "School"}, headers=self.headers).json()["code"]
        )
        server.http.post(f"/api/clubs/{self.club}/join", headers=self.headers).raise_for_status()

    async def _open(self, path: str, **hello: Any) -> ClientConnection:
        socket = await connect(f"{self._url}/ws/{path}", proxy=None, max_size=None, compression=None)
        await socket.send(json.dumps({"type": "hello", "token": self.token, **hello}))
        return socket

    async def arrive(self) -> None:
        """The club's page stays open through the rounds, which is more than a member with one tab costs."""
        self._inbox = await self._open("me/clubs", looking=False)
        page = await self._open(f"clubs/{self.club}", looking=False)

        async def read_page() -> None:
            async for _ in page:
                pass

        self.reading = asyncio.create_task(read_page())

    async def sit_down(self) -> float:
        """Returns when their table's first state came."""
        while not (pairings := json.loads(await self._inbox.recv())["clubs"][0]["pairings"]):
            pass
        self._table = await self._open(f"rooms/{pairings[0]['room']}", history=True, looking=True, calls=True)
        self._state = await self._next_state()
        return time.perf_counter()

    async def _next_state(self) -> Any:
        while (message := json.loads(await self._table.recv()))["type"] != "state":
            pass
        return message

    async def play(self, waits: list[float]) -> None:
        state, moves = self._state, 0
        while not state["result"]:
            if not (prompt := state["prompt"]):
                state = await self._next_state()
                continue
            await asyncio.sleep(self._random.uniform(*THINK_SECONDS))
            action, moves = GAMES["strategery"].random_action(prompt, self._random), moves + 1
            message = (
                {"type": "act", "prompt": prompt["id"], "action": action}
                if moves <= MOVES
                else {"type": "resign"}
            )
            sent = time.perf_counter()
            await self._table.send(json.dumps({**message, "id": uuid4().hex[:8]}))
            while state["prompt"] == prompt:
                state = await self._next_state()
            waits.append(time.perf_counter() - sent)
        await self._table.close()


async def note_lags(lags: list[float]) -> None:
    """How late this process wakes. Its members' waits include that, though it is not the server's doing."""
    while True:
        due = time.perf_counter() + 0.01
        await asyncio.sleep(0.01)
        lags.append(time.perf_counter() - due)


async def night(server: Target, size: int) -> None:
    organiser = Member(server, 0, None)
    members = [organiser, *(Member(server, number, organiser.club) for number in range(1, size))]
    terms = {"game": "strategery", "rounds": ROUNDS}
    id = server.http.post(
        f"/api/clubs/{organiser.club}/tournaments", json=terms, headers=organiser.headers
    ).json()["id"]
    for member in members:
        server.http.post(f"/api/tournaments/{id}/join", headers=member.headers).raise_for_status()
        await member.arrive()
    starts: list[float] = []
    waits: list[float] = []
    lags: list[float] = []
    noting, cpu = asyncio.create_task(note_lags(lags)), server.cpu_seconds()
    for _ in range(ROUNDS):
        await asyncio.sleep(1)
        pressed = time.perf_counter()
        press = asyncio.to_thread(
            server.http.post, f"/api/tournaments/{id}/rounds", headers=organiser.headers
        )
        seated = asyncio.gather(*(member.sit_down() for member in members))
        answer, times = await asyncio.wait_for(asyncio.gather(press, seated), 60)
        answer.raise_for_status()
        starts.append(max(times) - pressed)
        await asyncio.wait_for(asyncio.gather(*(member.play(waits) for member in members)), 120)
    cuts, cpu = quantiles(waits, n=100), (server.cpu_seconds() - cpu) / ROUNDS
    began = ", ".join(f"{seconds:.2f}" for seconds in starts)
    moves = f"moves p50 {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms"
    moves += f" (the driver's own lag: p99 {quantiles(lags, n=100)[98] * 1000:.1f} ms)"
    print(f"{size} members: all seated in {began} s; {moves}; {cpu:.2f} s of CPU a round", flush=True)
    noting.cancel()
    for member in members:
        member.reading.cancel()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bench.club")
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES, help="how many members")
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as folder, facedown(Path(folder, "club.db")) as target:
            asyncio.run(night(target, size))
