"""Writes the tables of how often each aim kills: python scripts/kill_rates.py

It maps steady throws, and blurs the map by the tremor's odds.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from facedown.games.yukatan_jack import throw
from facedown.games.yukatan_jack.throw.kill_rates import file_name
from facedown.games.yukatan_jack.throw.missiles import BOULDER, CARD, POWER, Kind
from facedown.games.yukatan_jack.throw.physics import simulate, toppled

ANGLE_STEP, POWER_STEP = 0.5, 0.01


def rate_map(kind: Kind) -> NDArray[np.float64]:
    """By step of angle and of power, from the least of each."""
    angles, angle_blur = _axis(kind.angle, kind.tremor[0], ANGLE_STEP)
    powers, power_blur = _axis(POWER, kind.tremor[1], POWER_STEP)
    kills = np.array([[toppled(simulate(kind, a, p).frames) for p in powers] for a in angles], dtype=float)
    rates = np.apply_along_axis(np.convolve, 0, kills, angle_blur, "valid")
    return np.apply_along_axis(np.convolve, 1, rates, power_blur, "valid")


def _axis(limits: tuple[float, float], tremor: float, step: float) -> tuple[list[float], NDArray[np.float64]]:
    """The values that a shaking hand can reach, and the odds of each shake."""
    margin = round(tremor / step)
    count = round((limits[1] - limits[0]) / step)
    blur = (margin - np.abs(np.arange(-margin, margin + 1))).astype(np.float64)
    return [limits[0] + index * step for index in range(-margin, count + margin + 1)], blur / blur.sum()


if __name__ == "__main__":
    for each in (CARD, BOULDER):
        by_degree = rate_map(each)[:: round(1 / ANGLE_STEP)]
        np.savetxt(Path(throw.__file__).with_name(file_name(each.name)), 100 * by_degree, "%.0f", ",")
