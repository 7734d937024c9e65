import argparse
import itertools
import json
import resource
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from statistics import median

from bench.load import history
from bench.load.processes import Pair, Target, boardgame_io, facedown, floor, install_peer
from bench.load.push_service import push_service
from bench.load.scenes import (
    Figures,
    Runner,
    beside_bots,
    coming_back,
    during_backup,
    flat_out,
    frame_bytes,
    paced,
)

# What is measured, its figure, what it is divided by (if any), and the most that it may be.
TARGETS = [
    ("flat", "CPU µs", "flat, boardgame.io", 0.5),
    ("paced", "p99 ms", "paced, boardgame.io", 1),
    ("paced", "KiB/room", "paced, boardgame.io", 1),
    ("crowd", "p99 ms", None, 50),
    ("flat, 2,000 rooms", "CPU µs", "flat", 1.2),
    ("long history", "CPU µs", "no history", 1.2),
    ("subscribed", "CPU µs", "not subscribed", 1.1),
    ("return, long history", "start-up s", "return", 1.2),
    ("return, long history", "my tables ms", "return", 1.2),
]

Results = Iterable[tuple[str, Figures]]


def scenes(
    folder: Path, past: Path, matches: int, postgresql: str | None
) -> dict[str, Callable[[], Results]]:
    numbers = itertools.count()

    def fresh(*flags: str) -> Target:
        return facedown(folder / f"{next(numbers)}.db", *flags)

    @cache
    def frame() -> int:
        return frame_bytes(fresh())

    def old(*flags: str) -> Target:
        if not past.exists():
            history.build(past, matches)
        return facedown(past, *flags)

    def pair() -> Target:
        return Pair(facedown(postgresql), facedown(postgresql))

    def at_a_pace() -> Iterator[tuple[str, Figures]]:
        yield "paced", paced(fresh())
        yield "paced, boardgame.io", paced(boardgame_io())
        yield "paced, floor", paced(floor(frame()))
        yield "paced, Yukatan Jack", paced(fresh(), game="yukatan-jack")

    def on_postgresql() -> Iterator[tuple[str, Figures]]:
        yield from flat_out(
            {"flat, PostgreSQL": Runner(facedown(postgresql)), "flat, SQLite": Runner(fresh())}
        )
        yield from flat_out({"flat, two servers": Runner(pair())})
        yield "paced, two servers", paced(pair(), rooms=200)

    def alerts() -> Results:
        with push_service() as origin:
            subscribed = Runner(fresh(f"--push-origins={origin}"), push=origin)
            return flat_out({"subscribed": subscribed, "not subscribed": Runner(fresh())})

    def backup(backups: Path) -> Results:
        backups.mkdir()
        (recent := backups / f"{past.stem}-20000101-000000.db").touch()
        return during_backup(
            old("--backups=1", f"--backup-folder={backups}", "--upkeep-every=5"), recent
        ).items()

    known: dict[str, Callable[[], Results]] = {
        "flat": lambda: flat_out(
            {
                "flat, boardgame.io": Runner(boardgame_io()),
                "flat": Runner(fresh()),
                "flat, 2,000 rooms": Runner(fresh(), rooms=2000),
                "flat, Yukatan Jack": Runner(fresh(), game="yukatan-jack"),
                "flat, floor": Runner(floor(frame())),
            }
        ),
        "paced": at_a_pace,
        "crowd": lambda: [("crowd", paced(fresh(), rooms=5000, rate=500, seconds=20, played_before=4))],
        "alerts": alerts,
        "history": lambda: flat_out({"long history": Runner(old()), "no history": Runner(fresh())}),
        "backup": lambda: backup(folder / f"backups-{next(numbers)}"),
        "bots": lambda: [("beside bots", beside_bots(fresh()))],
        "return": lambda: [("return", coming_back(fresh())), ("return, long history", coming_back(old()))],
    }
    if postgresql:
        known["postgresql"] = on_postgresql
    return known


def report(taken: dict[str, list[Figures]]) -> None:
    for scene, runs in taken.items():
        print(scene)
        for figure in runs[0]:
            values = [run[figure] for run in runs]
            print(f"  {figure:14}{median(values):9.2f}   ({min(values):.2f} to {max(values):.2f})")
    for scene, figure, other, most in TARGETS:
        if scene in taken and (other is None or other in taken):
            # Run by run, since figures that were taken together share the machine's speed.
            units = [run[figure] for run in taken[other]] if other else itertools.repeat(1.0)
            ratios = [run[figure] / unit for run, unit in zip(taken[scene], units, strict=False)]
            value, spread = median(ratios), f"({min(ratios):.2f} to {max(ratios):.2f})"
            what = f"{figure} of '{scene}'" + (f" over '{other}'" if other else "")
            print(f"{'met   ' if value <= most else 'MISSED'} {what}: {value:.2f} {spread}, at most {most}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.load")
    parser.add_argument("scenes", nargs="*", help="by default, all")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--folder", type=Path, help="where the databases go: a real disk with 10 GB free")
    parser.add_argument("--history", type=Path, help="keeps the long history in this file, to use again")
    parser.add_argument("--matches", type=int, default=100_000, help="in the long history; 12,000 take 1 GB")
    parser.add_argument("--postgresql", metavar="URL", help="a spare database, for one more scene")
    arguments = parser.parse_args()
    install_peer()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    taken: dict[str, list[Figures]] = defaultdict(list)
    with tempfile.TemporaryDirectory(dir=arguments.folder or Path.cwd()) as folder:
        known = scenes(
            Path(folder),
            arguments.history or Path(folder, "history.db"),
            arguments.matches,
            arguments.postgresql,
        )
        if set(arguments.scenes) - set(known):
            parser.error(f"the scenes are: {'; '.join(known)}")
        # In turns, so that a change in the machine's speed falls on all alike.
        for _, scene in itertools.product(range(arguments.runs), arguments.scenes or known):
            began = time.monotonic()
            for name, figures in known[scene]():
                taken[name].append(figures)
                print(name, json.dumps(figures, ensure_ascii=False), file=sys.stderr)
            print(f"{scene} took {time.monotonic() - began:.0f} s", file=sys.stderr)
    report(taken)


main()
