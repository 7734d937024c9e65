"""`python -m bench.flood`: a table's moves, when all is quiet and during each kind of flood."""

import argparse
import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from bench.club import Player
from bench.flood.kinds import KINDS, flooding
from bench.load.processes import Target, facedown

THINK_SECONDS = 0.02
MOVES = 50  # of each player in a match


def open_room(server: Target, host: Player) -> str:
    answer = server.http.post("/api/rooms", json={"game": "strategery"}, headers=host.headers)
    return str(answer.json()["code"])


def time_moves(server: Target, players: list[Player], seconds: float) -> list[float]:
    """In milliseconds, from sending each to receiving its state."""

    async def play(room: str) -> None:
        await asyncio.gather(*(each.play(room, MOVES, (THINK_SECONDS,) * 2, waits) for each in players))

    waits: list[tuple[float, float]] = []
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        room = open_room(server, players[0])
        server.http.post(f"/api/rooms/{room}/join", headers=players[1].headers)
        asyncio.run(play(room))
    return [wait * 1000 for _, wait in waits]


def measure(server: Target, name: str, players: list[Player], seconds: float) -> None:
    began, cpu = time.monotonic(), server.cpu_seconds()
    waits = time_moves(server, players, seconds)
    busy = (server.cpu_seconds() - cpu) / (time.monotonic() - began)
    p99, megabytes = quantiles(waits, n=100)[98], server.process.memory_info().rss / 1e6
    print(
        f"{name:24} p50 {median(waits):5.1f} ms  p99 {p99:5.1f} ms  of {len(waits)} moves; "
        f"server at {busy:4.0%} of a core, {megabytes:.0f} MB",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15, help="for each kind, and at most 60")
    parser.add_argument("kinds", nargs="*", default=KINDS, help=f"some of: {', '.join(KINDS)}")
    arguments = parser.parse_args()
    seconds = min(arguments.seconds, 60)
    with (
        tempfile.TemporaryDirectory() as folder,
        facedown(Path(folder, "facedown.db"), "--rate-limits=on") as server,
    ):
        players = [Player(server.http, name) for name in ("Host", "Guest")]
        port = int(server.url.rpartition(":")[2])
        measure(server, "quiet", players, seconds)
        for number, name in enumerate(arguments.kinds, 1):
            with flooding(KINDS[name], port, open_room(server, players[0]), f"127.0.1.{number}") as pid:
                # A real flood runs on another machine, and takes no core from the server or the players.
                if sys.platform == "linux":
                    os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))
                measure(server, name, players, seconds)
        measure(server, "quiet again", players, seconds)


if __name__ == "__main__":
    main()
