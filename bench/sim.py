"""`python -m bench.sim`: steps a second of random play on one core, beside PettingZoo's Connect Four."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any

from facedown.games import GAMES
from facedown.sim import Match
from facedown.sim.pettingzoo import env

SECONDS, RUNS = 2, 3


def simulated(game: str, random: Random) -> int:
    match, steps = Match.deal(game, seed=random.getrandbits(32)), 0
    while waiting := match.waiting:
        match, steps = match.after(waiting[0], match.random_action(waiting[0], random)), steps + 1
    return steps


def in_environment(table: Any, random: Random) -> int:
    """Each step takes an observation too."""
    table.reset(seed=random.getrandbits(32))
    steps = 0
    while not (last := table.last())[2]:
        table.step(random.choice(last[0]["action_mask"].nonzero()[0]))
        steps += 1
    return steps


def speed(play: Callable[[Random], int]) -> float:
    random, steps, began = Random(0), 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        steps += play(random)
    return steps / spent


def main() -> None:
    from pettingzoo.classic import connect_four_v3  # it needs pygame-ce

    plays: dict[str, Callable[[Random], int]] = {
        **{f"{game}, simulator": partial(simulated, game) for game in GAMES},
        **{f"{game}, environment": partial(in_environment, env(game)) for game in GAMES},
        "connect_four_v3, environment": partial(in_environment, connect_four_v3.env()),
    }
    runs = [{name: speed(play) for name, play in plays.items()} for _ in range(RUNS)]
    for name in plays:
        print(f"{name:30}{median(run[name] for run in runs):10,.0f}")


if __name__ == "__main__":
    main()
