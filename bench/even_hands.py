"""Fits what each rank adds to a Strategery hand, and checks `even_hands` by such a fit.

Run it as `python -m bench.even_hands [--seed N] [--fit N] [--check N]`. The rules' points came from seed 0.
"""

import argparse
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from facedown.engine.arena import points_of, wilson
from facedown.engine.cards import RANKS
from facedown.games.strategery.wire import Options
from facedown.offline.series import Series

Floats = NDArray[np.float64]


def played(options: Options, seed: int, matches: int) -> tuple[Floats, Floats]:
    """Between `medium` players: how many more of each rank seat 0 was dealt, and its points."""
    series, gaps, points = Series("strategery", options, "medium", "medium", seed, 60), [], []
    for number in range(matches):
        steps = series.steps(number)
        first, second = (Counter(card[0] for card in hand) for hand in steps[0].state.hands)
        gaps.append([first[rank] - second[rank] for rank in RANKS])
        points.append(points_of(steps[-1].state.result, 0))
    return np.array(gaps, float), np.array(points)


def fit(gaps: Floats, points: Floats) -> Floats:
    """Logistic regression, by Newton's method. A little ridge settles what all ranks have in common."""
    worths = np.zeros(len(RANKS))
    for _ in range(10):
        expected = 1 / (1 + np.exp(-gaps @ worths))
        curvature = gaps.T * expected * (1 - expected) @ gaps + np.eye(len(RANKS))
        worths += np.linalg.solve(curvature, gaps.T @ (points - expected) - worths)
    return worths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fit", type=int, default=1500, help="matches with the original deal")
    parser.add_argument("--check", type=int, default=1000, help="matches with even hands; 0 skips them")
    arguments = parser.parse_args()
    worths = fit(*played(Options(), arguments.seed, arguments.fit))
    print(
        *(f"{rank}: {worth - worths.min():.2f}" for rank, worth in zip(RANKS, worths, strict=True)),
        flush=True,
    )
    if arguments.check:
        gaps, points = played(Options(even_hands=True), arguments.seed + 1000, arguments.check)
        share = float(np.where(gaps @ worths > 0, points, 1 - points).mean())
        low, high = wilson(share, len(points))
        print(f"With even hands, the stronger by that fit takes {share:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
