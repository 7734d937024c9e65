"""Each scene is measured on new servers, and gives figures by name."""

import time
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bench.load.processes import Driver, Target, driver
from facedown.games import GAMES

Figures = dict[str, float]

_EACH = 40  # actions in a room, so that few matches end and the load stays level


_ROUNDS = 4


class Runner(NamedTuple):
    """A server, and what it plays flat out."""

    target: Target
    rooms: int = 200
    game: str = "strategery"
    push: str | None = None  # the origin of a push service, to which every player subscribes


def _warm_up(load: Driver, game: str = "strategery") -> None:
    """Until compilers are done, and caches and SQLite's log have their full size."""
    for _ in range(2):
        load.open(100, game)
        load.play(seconds=60, each=2 * _EACH)


def frame_bytes(target: Target) -> int:
    with target, driver(target) as load:
        load.open(50)
        return round(load.play(seconds=60, each=_EACH)["frame"])


def _cost(target: Target, played: list[Figures]) -> Figures:
    total = {name: sum(each[name] for each in played) for name in played[0]}
    cost = {"CPU µs": total["cpu"] / total["actions"] * 1e6}
    if target.on_postgresql:
        cost["PostgreSQL µs"] = total["postgresql"] / total["actions"] * 1e6
    return cost | {"actions/s": total["actions"] / total["seconds"]}


def flat_out(runners: dict[str, Runner]) -> list[tuple[str, Figures]]:
    """They take turns of a few seconds, so that a change in the machine's speed falls on all alike."""
    with ExitStack() as stack:
        loads = {
            name: stack.enter_context(driver(stack.enter_context(each.target)))
            for name, each in runners.items()
        }
        played: dict[str, list[Figures]] = {name: [] for name in runners}
        for name, runner in runners.items():
            _warm_up(loads[name], runner.game)
        for number, (name, (_, rooms, game, push)) in product(range(_ROUNDS), runners.items()):
            # A few rooms play their actions in one turn. Many spread them over all the turns.
            turns = 1 if rooms <= 200 else _ROUNDS
            if number % turns == 0:
                loads[name].open(rooms, game, push=push)
            played[name].append(loads[name].play(seconds=120, each=_EACH // turns))
    return [(name, _cost(runner.target, played[name])) for name, runner in runners.items()]


def paced(
    target: Target,
    rooms: int = 1000,
    rate: int = 200,
    seconds: int = 10,
    game: str = "strategery",
    played_before: int = 10,
) -> Figures:
    """With fewer rooms, the slack in a heap would hide their memory."""
    with target, driver(target) as load:
        _warm_up(load, game)
        before = target.memory()
        load.open(rooms, game)
        load.play(seconds=60, each=played_before)
        played = load.play(seconds=seconds, rate=rate)
        return _cost(target, [played]) | {
            "p50 ms": played["p50"],
            "p99 ms": played["p99"],
            "KiB/room": (target.memory() - before) / rooms / 1024,
        }


def beside_bots(target: Target) -> Figures:
    """What people feel while ten hard bots think without a pause."""
    with target, driver(target) as people, driver(target) as bots:
        _warm_up(people)
        people.open(20)
        bots.open(10, bot="hard")
        bots.order("play", seconds=8)
        played = people.play(seconds=8, rate=50)
        return {"p50 ms": played["p50"], "p99 ms": played["p99"], "bots' p99 ms": bots.answer()["p99"]}


def during_backup(target: Target, recent_backup: Path) -> dict[str, Figures]:
    """Play at a steady pace, and the same while the daily backup, which deleting the last one sets off."""
    folder = recent_backup.parent
    with target, driver(target) as load:
        load.open(500)
        before = load.play(seconds=10, rate=200)
        recent_backup.unlink()
        while not any(folder.iterdir()):
            time.sleep(0.05)
        began, during = time.perf_counter(), []
        while not any(folder.glob("*.db")):
            during.append(load.play(seconds=5, rate=200))
        seconds, [made] = time.perf_counter() - began, folder.glob("*.db")
        size = made.stat().st_size
        made.unlink()
    return {
        "before a backup": {"p50 ms": before["p50"], "p99 ms": before["p99"]},
        "during a backup": {
            "p50 ms": median(each["p50"] for each in during),
            "worst p99 ms": max(each["p99"] for each in during),
            "seconds": seconds,
            "GB": size / 1e9,
        },
    }


def coming_back(target: Target) -> Figures:
    """Start-up, and the list of tables for a player who has twenty."""
    with target:
        token = target.http.post("/api/players", json={"name": "One"}).json()["token"]
        target.http.headers["Authorization"] = f"Bearer {token}"
        for game in list(GAMES) * 10:
            target.http.post("/api/rooms", json={"game": game, "bot": "easy"}).raise_for_status()
        waits = []
        for _ in range(300):
            began = time.perf_counter()
            target.http.get("/api/me/rooms").raise_for_status()
            waits.append(time.perf_counter() - began)
    return {"start-up s": target.start_up, "my tables ms": median(waits) * 1000}
