"""`python -m bench.club`: a club's evening as the club grows, and what it does to a table outside it."""

import argparse
import asyncio
import json
import multiprocessing
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any
from uuid import uuid4

import httpx
from websockets.asyncio.client import ClientConnection, connect

from bench.load.processes import Target, facedown
from facedown.games import GAMES

SIZES = (200, 2000)
ROUNDS = 2
CHANGES = 5
MOVES = 4  # of each player in a round, after which one resigns
THINK_SECONDS = (2.0, 8.0)
REACT_SECONDS = (0.2, 3.0)  # from a call to the table's socket
OUTSIDERS_THINK = 0.02
PAGE_ROWS = 30


class Player:
    def __init__(self, http: httpx.Client, name: str) -> None:
        self._url = str(http.base_url).rstrip("/").replace("http", "ws")
        self._random = Random(name)
        self.token = http.post("/api/players", json={"name": name}).json()["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    async def open(self, path: str, **hello: Any) -> ClientConnection:
        url = f"{self._url}/ws/{path}"
        socket = await connect(url, proxy=None, max_size=None, compression=None, ping_interval=None)
        await socket.send(json.dumps({"type": "hello", "token": self.token, **hello}))
        return socket

    async def play(
        self, room: str, moves: float, think: tuple[float, float], waits: list[tuple[float, float]]
    ) -> None:
        """Notes when each move was sent, and how long its state took."""
        async with await self.open(f"rooms/{room}", history=True, looking=True, calls=True) as table:
            state = await next_of(table, "state")
            while not state["result"]:
                if not (prompt := state["prompt"]):
                    state = await next_of(table, "state")
                    continue
                await asyncio.sleep(self._random.uniform(*think))
                action, moves = GAMES["strategery"].random_action(prompt, self._random), moves - 1
                move = {"type": "act", "prompt": prompt["id"], "action": action}
                sent = time.time()
                await table.send(
                    json.dumps({**(move if moves >= 0 else {"type": "resign"}), "id": uuid4().hex[:8]})
                )
                while state["prompt"] == prompt:
                    state = await next_of(table, "state")
                waits.append((sent, time.time() - sent))


class Member(Player):
    """Holds the sockets that the page does. The club's page stays open during a round, as in a second tab."""

    received = 0  # bytes, on the club's page

    async def arrive(self, club: str) -> tuple[float, int]:
        """Returns how long the page's rows took, and their bytes."""
        self._calls, inbox = await self.open("me/calls"), await self.open("me/clubs", looking=False)
        began = time.perf_counter()
        page = await self.open(f"clubs/{club}", looking=False, show={"rows": PAGE_ROWS})
        size = len(await page.recv()) + len(await page.recv())
        self.reading = [asyncio.create_task(self._read(each, counted=each is page)) for each in (page, inbox)]
        return time.perf_counter() - began, size

    async def _read(self, socket: ClientConnection, *, counted: bool) -> None:
        async for message in socket:
            self.received += len(message) * counted

    async def play_round(self, played: set[str]) -> None:
        while not (
            calls := [
                each for each in (await next_of(self._calls, "calls"))["calls"] if each["code"] not in played
            ]
        ):
            pass
        await asyncio.sleep(self._random.uniform(*REACT_SECONDS))
        await self.play(calls[0]["code"], MOVES, THINK_SECONDS, [])


async def next_of(socket: ClientConnection, kind: str) -> Any:
    while (message := json.loads(await socket.recv()))["type"] != kind:
        pass
    return message


def play_outside(url: str, pipe: Connection) -> None:
    """In a process of its own, so that the members' delays are not counted as the server's."""

    waits: list[tuple[float, float]] = []

    async def play(room: str) -> None:
        await asyncio.gather(*(each.play(room, 50, (OUTSIDERS_THINK,) * 2, waits) for each in (host, guest)))

    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
        host, guest = Player(http, "Host"), Player(http, "Guest")
        while not pipe.poll():
            room = http.post("/api/rooms", json={"game": "strategery"}, headers=host.headers).json()["code"]
            http.post(f"/api/rooms/{room}/join", headers=guest.headers)
            asyncio.run(play(room))
    pipe.send(waits)


class Phases:
    """Each phase's spans of time, and the server's CPU seconds in them."""

    def __init__(self, server: Target) -> None:
        self._server = server
        self.spans: dict[str, list[tuple[float, float]]] = {}
        self.cpu: dict[str, float] = {}

    @contextmanager
    def measure(self, name: str) -> Iterator[None]:
        began, cpu = time.time(), self._server.cpu_seconds()
        yield
        self.spans.setdefault(name, []).append((began, time.time()))
        self.cpu[name] = self.cpu.get(name, 0) + self._server.cpu_seconds() - cpu

    def report(self, waits: list[tuple[float, float]]) -> None:
        for name, spans in self.spans.items():
            during = [
                wait * 1000
                for sent, wait in waits
                if any(sent < end and began < sent + wait for began, end in spans)
            ]
            seconds = sum(end - began for began, end in spans) / len(spans)
            p99 = quantiles(during, n=100, method="inclusive")[98]
            outside = f"p50 {median(during):.1f} ms, p99 {p99:.1f} ms of {len(during)} moves"
            cpu = self.cpu[name] / len(spans)
            print(f"  {name}: {seconds:.2f} s, {cpu:.2f} s of CPU; the other table: {outside}")


async def evening(server: Target, size: int) -> None:
    async def post(player: Player, path: str, body: object = None) -> Any:
        answer = await asyncio.to_thread(
            server.http.post, path, json=body, headers=player.headers, timeout=120
        )
        return answer.raise_for_status().content

    members = [Member(server.http, f"Member {number}") for number in range(size)]
    club = json.loads(await post(members[0], "/api/clubs", {"name": "School"}))["code"]
    terms = {"game": "strategery", "rounds": ROUNDS + 1}
    tournament = json.loads(await post(members[0], f"/api/clubs/{club}/tournaments", terms))["id"]
    route = f"/api/tournaments/{tournament}"
    for member in members:
        await post(member, f"/api/clubs/{club}/join")
        await post(member, f"{route}/join")

    context, phases, played = multiprocessing.get_context("spawn"), Phases(server), set[str]()
    pipe, far_end = context.Pipe()
    context.Process(target=play_outside, args=(server.url, far_end), daemon=True).start()
    await asyncio.sleep(3)
    with phases.measure("five quiet seconds"):
        await asyncio.sleep(5)
    with phases.measure("every page opens"):
        loads = [await member.arrive(club) for member in members]
    for _ in range(ROUNDS):
        await asyncio.sleep(3)
        playing = asyncio.gather(*(member.play_round(played) for member in members))
        with phases.measure("pairing and seating a round"):
            answer = await post(members[0], f"{route}/rounds")
        with phases.measure("playing a round"):
            await asyncio.wait_for(playing, 600)
        played |= {each["room"] for each in json.loads(answer)["rounds"][-1]}
    await asyncio.sleep(5)
    received = sum(member.received for member in members)
    for board in range(1, CHANGES + 1):
        with phases.measure("a correction, and five seconds"):
            await post(
                members[0], f"{route}/rounds/{ROUNDS}/boards/{board}", {"kind": "correct", "winner": None}
            )
            await asyncio.sleep(5)
    per_change = (sum(member.received for member in members) - received) / size / CHANGES

    pipe.send("stop")
    print(f"{size} members")
    print(f"  a first load: {median(each[0] for each in loads) * 1000:.1f} ms, {loads[-1][1]} bytes")
    print(f"  a correction: {per_change:.0f} bytes to each page")
    phases.report(await asyncio.to_thread(pipe.recv))
    for member in members:
        for task in member.reading:
            task.cancel()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bench.club")
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES, help="how many members")
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as folder, facedown(Path(folder, "club.db")) as target:
            asyncio.run(evening(target, size))
