"""Each scene is measured on a server of its own, and gives figures by name."""

import time
from statistics import median
from typing import Any

from bench.load.processes import Driver, Target, driver
from facedown.games import GAMES

Figures = dict[str, float]

_EACH = 40  # actions in a room, so that few matches end and the load stays level


def _warm_up(load: Driver, **terms: Any) -> None:
    load.open(100, **terms)
    load.play(seconds=60, each=_EACH)


def _cost(target: Target, played: list[Figures]) -> Figures:
    total = {name: sum(each[name] for each in played) for name in played[0]}
    cost = {"CPU µs": total["cpu"] / total["actions"] * 1e6}
    if target.on_postgresql:
        cost["PostgreSQL µs"] = total["postgresql"] / total["actions"] * 1e6
    return cost | {"actions/s": total["actions"] / total["seconds"]}


def flat_out(target: Target, rooms: int = 200, rounds: int = 3, **terms: Any) -> Figures:
    with target, driver(target) as load:
        _warm_up(load, **terms)
        played = []
        for _ in range(rounds):
            load.open(rooms, **terms)
            played.append(load.play(seconds=120, each=_EACH))
    return _cost(target, played) | {"frame bytes": played[-1]["frame"]}


def paced(target: Target, rooms: int = 200, rate: int = 200, seconds: int = 10, **terms: Any) -> Figures:
    with target, driver(target) as load:
        _warm_up(load, **terms)
        before = target.memory()
        load.open(rooms, **terms)
        load.play(seconds=60, each=2)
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
