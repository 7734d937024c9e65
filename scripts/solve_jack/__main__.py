"""Rebuilds the tables: python scripts/solve_jack"""

import os
import sys
from pathlib import Path

# Threads would add up floats in another order, and so give other tables. numpy reads this as it loads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
sys.path.insert(0, str(Path(__file__).parents[1]))

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Literal

import typer
from rich.progress import track

from facedown.games.yukatan_jack.bots import network, plans
from solve_jack import crypt, jack
from solve_jack.positions import chart

TABLES = Path(__file__).parents[2] / "backend/facedown/games/yukatan_jack/bots/tables"

# The pairs that the Crypt may show first.
OPENINGS = {"each_move": [(11, 12)], "once": [(11, 12), (1, 12)]}
COURSES = {
    "each_move": jack.Course(
        widths={5: 16, 4: 96, 3: 64, 2: 16},
        steps=9000,
        slack=(0.15, 0.025),
        against_regular=0.428,
        against_careless=1.006,
    ),
    "once": jack.Course(
        widths={5: 24, 4: 24, 3: 24, 2: 24},
        steps=1500,
        slack=(0.15, 0.04),
        against_regular=0,
        against_careless=0,
    ),
}


def main(
    role: Annotated[Literal["crypt", "jack"] | None, typer.Option(help="Only this role's tables.")] = None,
    reveals: Annotated[
        Literal["each_move", "once"] | None, typer.Option(help="Only for this option.")
    ] = None,
) -> None:
    """Rebuilds the tables of the hard Yukatan Jack bot."""
    for option in [reveals] if reveals else COURSES:
        if role != "jack":
            mix = crypt.solve(option == "each_move", OPENINGS[option], _bar(f"The Crypt, {option}"))
            (TABLES / plans.file_name(option)).write_bytes(plans.pack(mix))
        if role != "crypt":
            networks = jack.train(chart(option), COURSES[option], _bar(f"Jack, {option}"))
            (TABLES / network.file_name(option)).write_bytes(network.pack(networks))


def _bar(title: str) -> Callable[[range], Iterable[int]]:
    return partial(track, description=title)


if __name__ == "__main__":
    typer.run(main)
