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
from bench.load.processes import BoardgameIo, BoardgameIoOnFiles, Pair, Target, facedown, floor, install_peer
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

SERVERS = ("facedown", "bgio-memory", "bgio-files", "floor")

# The ratios to report: a result, its figure, and the result that it is divided by.
RATIOS = [
    *(
        (f"{scene}, facedown", figure, f"{scene}, {peer}")
        for peer in ("bgio-memory", "bgio-files")
        for scene, figure in (
            ("flat", "CPU µs"),
            ("paced", "CPU µs"),
            ("paced", "p99 ms"),
            ("paced", "KiB/room"),
        )
    ),
    ("2,000 rooms", "CPU µs", "200 rooms"),
    ("long history", "CPU µs", "no history"),
    ("subscribed", "CPU µs", "not subscribed"),
    ("return, long history", "start-up s", "return"),
    ("return, long history", "my tables ms", "return"),
]

Results = Iterable[tuple[str, Figures]]


def scenes(
    folder: Path, past: Path, matches: int, postgresql: str | None, servers: list[str]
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

    start: dict[str, Callable[[], Target]] = {
        "facedown": fresh,
        "bgio-memory": BoardgameIo,
        "bgio-files": lambda: BoardgameIoOnFiles(folder / f"{next(numbers)}.files"),
        "floor": lambda: floor(frame()),
    }

    def jack() -> Iterator[tuple[str, Figures]]:
        yield from flat_out({"flat, Yukatan Jack": Runner(fresh(), game="yukatan-jack")})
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
        "flat": lambda: flat_out({f"flat, {name}": Runner(start[name]()) for name in servers}),
        "paced": lambda: ((f"paced, {name}", paced(start[name]())) for name in servers),
        "jack": jack,
        "rooms": lambda: flat_out({"200 rooms": Runner(fresh()), "2,000 rooms": Runner(fresh(), rooms=2000)}),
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
    for scene, figure, other in RATIOS:
        if scene in taken and other in taken:
            # Run by run, since figures that were taken together share the machine's speed.
            ratios = [one[figure] / two[figure] for one, two in zip(taken[scene], taken[other], strict=True)]
            spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
            print(f"{figure} of '{scene}' over '{other}': {median(ratios):.2f} {spread}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.load")
    parser.add_argument("scenes", nargs="*", help="by default, all")
    parser.add_argument(
        "--servers", nargs="+", choices=SERVERS, default=SERVERS, help="for flat and paced; by default, all"
    )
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
            arguments.servers,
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
