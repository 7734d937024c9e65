"""`python -m bench.jack_blades`: what the best Jack scores if he knows which spaces get `hard`'s clubs.

He reads the suits of the traps that are shown, and the Crypt aims as well as can be. The figures are exact.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations

from facedown.games.yukatan_jack.bots import forecast, plans
from facedown.games.yukatan_jack.bots.punishing import BLADED_SPACES
from facedown.games.yukatan_jack.cards import CRYPT_SUITS, LAST, position
from facedown.games.yukatan_jack.path import ALL_DOWN, DIAMOND, TRAP, Route, hand_after, moves, turned

Path = tuple[str, float]  # the suits on spaces 1 to 12, and the chance of that with Jack alive

_SURVIVES = {"S": 0.5, "C": 0.378}


def _with_suits(layout: str, bladed: Sequence[int]) -> Iterator[Path]:
    traps = [space for space, kind in enumerate(layout[:-1], 1) if kind == TRAP]
    lasts = "SC" if layout[-1] == TRAP else layout[-1]
    for last in lasts:
        choices = [*map(set, combinations(traps, CRYPT_SUITS.count("C") - (last == "C")))]
        most = max(len(clubs.intersection(bladed)) for clubs in choices)
        choices = [clubs for clubs in choices if len(clubs.intersection(bladed)) == most]
        for clubs in choices:
            suits = turned(layout.replace(TRAP, "S"), "C" * LAST, clubs)
            yield suits[:-1] + last, 1 / len(lasts) / len(choices)


def _told_apart(reveals: str, landed: Route, seen: Iterable[tuple[str, Path]]) -> float:
    by_sight = defaultdict(list)
    for shown, path in seen:
        by_sight[shown].append(path)
    return sum(_best(reveals, landed, shown, paths) for shown, paths in by_sight.items())


def _best(reveals: str, landed: Route, shown: str, paths: list[Path]) -> float:
    def after_landing(route: Route) -> Iterator[tuple[str, Path]]:
        for suits, chance in paths:
            now = forecast.next_shown(reveals, suits, route, shown)
            yield now, (suits, chance * _SURVIVES.get(suits[route[-1] - 1], 1))

    if not (hand := hand_after(landed)):
        return sum(chance for suits, chance in paths for space in landed if suits[space - 1] == DIAMOND)
    onward = [(*landed, position(hand) + steps) for steps in moves(hand)]
    return max(_told_apart(reveals, route, after_landing(route)) for route in onward)


def best_score(reveals: str, bladed: Sequence[int]) -> float:
    seen = (
        (turned(ALL_DOWN, suits, plan.opening), (suits, chance * share))
        for plan, chance in plans.chances(reveals).items()
        for suits, share in _with_suits(plan.layout, bladed)
    )
    return _told_apart(reveals, (), seen)


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for reveals in ("each_move", "once"):
            choices = [*combinations(range(1, LAST), BLADED_SPACES)]
            score, spaces = max(zip(pool.map(partial(best_score, reveals), choices), choices, strict=True))
            print(f"{reveals}: {best_score(reveals, ()):.3f} at random, and at most {score:.3f}, on {spaces}")


if __name__ == "__main__":
    main()
