"""How often each aim kills, tremor included. scripts/kill_rates.py measures the tables."""

from functools import cache
from importlib.resources import files

from facedown.games.yukatan_jack.throw.missiles import Kind
from facedown.games.yukatan_jack.wire import Aim, Missile

ASSISTED = 0.47  # "throw for me", as bench/throw.py measures it
FAIR = 0.40  # the least that counts as a fair aim. The prompt's `start` is one.


def kill_rate(kind: Kind, aim: Aim | None) -> float:
    if aim is None:
        return ASSISTED
    return _table(kind.name)[round(aim["angle"] - kind.angle[0])][round(aim["power"] * 100)] / 100


def file_name(missile: Missile) -> str:
    return f"kill-rates-{missile}.csv"


@cache
def _table(missile: Missile) -> list[list[int]]:
    """In percent: a row for each degree, and a column for each hundredth of power."""
    lines = (files(__package__) / file_name(missile)).read_text("ascii").splitlines()
    return [[*map(int, line.split(","))] for line in lines]
