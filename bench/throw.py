"""Measures the throw's kill rates against the rules: python bench/throw.py [--throws N]

The best aim is searched on a map of steady throws, blurred by the tremor's odds. Every rate is then
measured on fresh tremors, so the search can't flatter it. Exits 1 if a rate is off its target.
"""

import argparse
import math
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))

from facedown.engine.chance import Chance
from facedown.games.yukatan_jack import throw
from facedown.games.yukatan_jack.throw.missiles import POWER, Kind
from facedown.games.yukatan_jack.wire import Aim, Options
from kill_rates import ANGLE_STEP, POWER_STEP, rate_map

TARGETS = {"best": (0.60, 0.65), "for me": (0.45, 0.50), "start": (0.40, 0.50), "blind": (0.0, 0.20)}


def search(kind: Kind) -> tuple[Aim, float]:
    """The aim that kills most often, and how often the map says that it does."""
    rates = rate_map(kind)
    row, column = divmod(int(rates.argmax()), rates.shape[1])
    angle, power = kind.angle[0] + row * ANGLE_STEP, round(POWER[0] + column * POWER_STEP, 2)
    return {"angle": angle, "power": power}, float(rates.max())


def measure(options: Options, aim: Callable[[], Aim | None], throws: int, seed: bytes) -> tuple[float, float]:
    """The share that kill, and the seconds of CPU for each."""
    began = time.process_time()
    kills = sum(throw.attempt(options, aim(), Chance(seed, number))["killed"] for number in range(throws))
    return kills / throws, (time.process_time() - began) / throws


def report(options: Options, throws: int) -> bool:
    kind, random = throw.missile(options), Random(0)
    best, mapped = search(kind)
    print(f"{kind.name}: best at angle {best['angle']:g}, power {best['power']:g} ({mapped:.1%} on the map)")
    aims: dict[str, Callable[[], Aim | None]] = {
        "best": lambda: best,
        "for me": lambda: None,
        "start": lambda: throw.prompt(options)["start"],
        "blind": lambda: {"angle": random.uniform(*kind.angle), "power": random.uniform(*POWER)},
    }
    met = True
    for name, aim in aims.items():
        rate, seconds = measure(options, aim, throws, f"{kind.name} {name}".encode())
        margin = 1.96 * math.sqrt(rate * (1 - rate) / throws)
        least, most = TARGETS[name]
        within = least <= rate <= most
        met &= within
        verdict = f"{'within' if within else 'OUTSIDE'} {least:.0%} to {most:.0%}"
        print(f"  {name:7}{rate:6.1%} ± {margin:.1%}  {verdict:19} {seconds * 1000:.2f} ms of CPU a throw")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=10_000, help="for each rate")
    throws = parser.parse_args().throws
    print(f"{throw.fingerprint()}; {throws} throws for each rate, with its 95% interval")
    met = [report(Options(boulder=boulder), throws) for boulder in (False, True)]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
