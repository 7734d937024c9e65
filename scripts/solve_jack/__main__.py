"""Rebuilds the strategies: python scripts/solve_jack"""

import os
import sys
from pathlib import Path

# Threads would add up floats in another order, and so give other strategies. numpy reads this as it loads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
sys.path.insert(0, str(Path(__file__).parents[1]))

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Literal

import typer
from rich.progress import track

from facedown.games.yukatan_jack.bots import network, plans
from solve_jack import crypt, jack
from solve_jack.tree import grow

STRATEGIES = Path(__file__).parents[2] / "backend/facedown/games/yukatan_jack/bots/strategies"

# The pairs that the Crypt may show first.
OPENINGS = {"each_move": [(11, 12)], "once": [(11, 12), (1, 12)]}
COURSES = {
    "each_move": jack.Course(widths=(64, 576, 352, 48), steps=45_000, against_careless=1.0015, polish=1500),
    "once": jack.Course(widths=(48, 64, 48, 16), steps=3000, against_careless=0.625),
}


def main(
    role: Annotated[Literal["crypt", "jack"] | None, typer.Option(help="Only for this role.")] = None,
    reveals: Annotated[
        Literal["each_move", "once"] | None, typer.Option(help="Only for this option.")
    ] = None,
) -> None:
    """Rebuilds the strategies of the hard Yukatan Jack bot."""
    for option in [reveals] if reveals else COURSES:
        if role != "jack":
            mix = crypt.solve(option == "each_move", OPENINGS[option], _bar(f"The Crypt, {option}"))
            (STRATEGIES / plans.file_name(option)).write_bytes(plans.pack(mix))
        if role != "crypt":
            networks = jack.train(grow(option == "each_move"), COURSES[option], _bar(f"Jack, {option}"))
            (STRATEGIES / network.file_name(option)).write_bytes(network.pack(networks))


def _bar(title: str) -> Callable[[range], Iterable[int]]:
    return partial(track, description=title)


if __name__ == "__main__":
    typer.run(main)
