import argparse
import itertools
import json
import resource
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median

from bench.load import history
from bench.load.processes import Pair, Target, boardgame_io, facedown, floor, install_peer
from bench.load.scenes import Figures, beside_bots, coming_back, flat_out, paced

# A scene's figure, the scene that it is divided by (if any), and the most that it may be.
TARGETS = [
    ("flat", "CPU µs", "flat, boardgame.io", 0.5),
    ("paced", "p99 ms", "paced, boardgame.io", 1),
    ("paced", "KiB/room", "paced, boardgame.io", 1),
    ("crowd", "p99 ms", None, 50),
    ("flat, 2,000 rooms", "CPU µs", "flat", 1.2),
    ("flat, long history", "CPU µs", "flat", 1.2),
    ("return, long history", "start-up s", "return", 1.2),
    ("return, long history", "my tables ms", "return", 1.2),
]


def scenes(folder: Path, past: Path, taken: dict[str, list[Figures]]) -> dict[str, Callable[[], Figures]]:
    numbers = itertools.count()

    def fresh() -> Target:
        return facedown(folder / f"{next(numbers)}.db")

    def relay() -> Target:
        return floor(round(taken["flat"][-1]["frame bytes"]))

    def old() -> Target:
        if not past.exists():
            history.build(past, 100_000)
        return facedown(past)

    return {
        "flat": lambda: flat_out(fresh()),
        "flat, boardgame.io": lambda: flat_out(boardgame_io()),
        "flat, floor": lambda: flat_out(relay()),
        "flat, long history": lambda: flat_out(old()),
        "flat, 2,000 rooms": lambda: flat_out(fresh(), rooms=2000, rounds=1),
        "flat, Yukatan Jack": lambda: flat_out(fresh(), rounds=1, game="yukatan-jack"),
        "paced": lambda: paced(fresh()),
        "paced, boardgame.io": lambda: paced(boardgame_io()),
        "paced, floor": lambda: paced(relay()),
        "paced, Yukatan Jack": lambda: paced(fresh(), game="yukatan-jack"),
        "crowd": lambda: paced(fresh(), rooms=5000, rate=500, seconds=20),
        "beside bots": lambda: beside_bots(fresh()),
        "return": lambda: coming_back(fresh()),
        "return, long history": lambda: coming_back(old()),
    }


def on_postgresql(url: str) -> dict[str, Callable[[], Figures]]:
    return {
        "flat, PostgreSQL": lambda: flat_out(facedown(url), rounds=1),
        "flat, two servers": lambda: flat_out(Pair(facedown(url), facedown(url)), rounds=1),
        "paced, two servers": lambda: paced(Pair(facedown(url), facedown(url))),
    }


def report(taken: dict[str, list[Figures]]) -> None:
    def middle(scene: str, figure: str) -> float:
        return median(run[figure] for run in taken[scene])

    for scene, runs in taken.items():
        print(scene)
        for figure in runs[0]:
            values = [run[figure] for run in runs]
            print(f"  {figure:14}{middle(scene, figure):9.2f}   ({min(values):.2f} to {max(values):.2f})")
    for scene, figure, other, most in TARGETS:
        if scene in taken and (other is None or other in taken):
            value = middle(scene, figure) / (middle(other, figure) if other else 1)
            what = f"{figure} of '{scene}'" + (f" over '{other}'" if other else "")
            print(f"{'met   ' if value <= most else 'MISSED'} {what}: {value:.2f}, at most {most}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.load")
    parser.add_argument("scenes", nargs="*", help="by default, all; a floor needs 'flat' before it")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--folder", type=Path, help="where the databases go: a real disk with 10 GB free")
    parser.add_argument("--history", type=Path, help="keeps the long history in this file, to use again")
    parser.add_argument("--postgresql", metavar="URL", help="a spare database, for three more scenes")
    arguments = parser.parse_args()
    install_peer()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    taken: dict[str, list[Figures]] = defaultdict(list)
    with tempfile.TemporaryDirectory(dir=arguments.folder or Path.cwd()) as folder:
        known = scenes(Path(folder), arguments.history or Path(folder, "history.db"), taken)
        known |= on_postgresql(arguments.postgresql) if arguments.postgresql else {}
        if set(arguments.scenes) - set(known):
            parser.error(f"the scenes are: {'; '.join(known)}")
        # In turns, so that a change in the machine's speed falls on all alike.
        for _, scene in itertools.product(range(arguments.runs), arguments.scenes or known):
            taken[scene].append(known[scene]())
            print(scene, json.dumps(taken[scene][-1], ensure_ascii=False), file=sys.stderr)
    report(taken)


main()
