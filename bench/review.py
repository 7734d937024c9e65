"""Measures the review's calibration on self-played matches: python bench/review.py [--matches N]

The standing after one step in ten is set against how that match ended.
"""

import argparse
from collections import defaultdict
from itertools import cycle, islice
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from facedown.engine.arena import play_steps
from facedown.engine.bots import Level
from facedown.engine.judging import replay_step, standing_after
from facedown.engine.review import EVEN
from facedown.games import GAMES

SAMPLED = 0.1
EDGES = (0.6, 0.7, 0.8, 0.9, 0.97, 1)


class Plan(NamedTuple):
    level: Level
    options: list[dict[str, Any]]


PLANS = {
    "yukatan-jack": Plan("hard", [{}, {"reveals": "once"}, {"tiebreak": True}, {"boulder": True}]),
    "strategery": Plan("medium", [{"hand_size": size} for size in (10, 5, 10, 7, 10, 15, 10, 26)]),
}


def print_calibration(samples: list[tuple[int, float, float]]) -> None:
    """A sample is a match's number, a standing, and seat 0's points in the end."""
    bands = defaultdict(list)
    for number, standing, points in samples:
        said, got = (standing, points) if standing >= EVEN else (1 - standing, 1 - points)
        bands[next(edge for edge in EDGES if said < edge)].append((number, said, got))
    for edge, band in sorted(bands.items()):
        numbers, saids, gots = zip(*band, strict=True)
        print(
            f"  leader under {edge:4.0%}: said {fmean(saids):.1%}, got {fmean(gots):.1%}"
            f" in {len(band)} positions of {len(set(numbers))} matches"
        )
    brier = fmean((standing - points) ** 2 for _, standing, points in samples)
    print(
        f"  mean squared error {brier:.3f}; always 50% has {fmean((EVEN - s[2]) ** 2 for s in samples):.3f}"
    )


def measure(key: str, matches: int) -> None:
    game, plan, random = GAMES[key], PLANS[key], Random(0)
    samples: list[tuple[int, float, float]] = []
    for number, chosen in enumerate(islice(cycle(plan.options), matches)):
        options = game.options_type(**chosen)
        played = play_steps(game, options, [game.bots[plan.level]] * 2, f"review:{number}", seconds=600)
        steps = [replay_step(game, *step) for step in played]
        points = standing_after(game, options, steps[-1])
        samples += [
            (number, standing_after(game, options, step), points)
            for step in steps[:-1]
            if random.random() < SAMPLED
        ]
    print(f"{game.name}, {matches} matches between {plan.level} bots")
    print_calibration(samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--game", choices=PLANS, help="only this one")
    arguments = parser.parse_args()
    for key in [arguments.game] if arguments.game else PLANS:
        measure(key, arguments.matches)


if __name__ == "__main__":
    main()
