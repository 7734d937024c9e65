"""Measures a game for its designer, from matches between computer players."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, pstdev
from typing import Any, NamedTuple, TypeVar

from typing_extensions import TypedDict

from facedown.engine.arena import Z_95, points_of, wilson
from facedown.engine.bots import LEVELS, Level
from facedown.engine.review import share_of
from facedown.engine.types import SEATS, BaseOptions
from facedown.offline.pool import Pool
from facedown.offline.series import BUILT_IN, PEEKING, Series

T = TypeVar("T")

TENTHS = range(10)
OPEN_FROM = 0.2  # a match is open while either player may expect this share of it

_SECONDS = 60  # so that a search ends by its count of nodes, the same on any machine
_SLOW_SHARE = 20  # the top level plays one in this many matches, if it is slow


class Share(TypedDict):
    share: float
    interval: tuple[float, float]
    matches: int


class Mean(TypedDict):
    mean: float
    interval: tuple[float, float]
    matches: int


class Report(TypedDict):
    game: str
    options: dict[str, Any]
    level: Level
    first_mover: Share
    stronger_deal: Share | None
    peeking: Share
    levels: dict[str, Share]  # each against the one below
    head_starts: dict[str, Share]  # by size: `easy`'s points against `medium`, with that head start
    draws: Share
    length: Mean  # in steps
    open_until: Mean  # the fraction of a match after which it is never open again
    open_by_tenth: list[Share]


class Observed(NamedTuple):
    """One match between equals. Points and shares are those of the player named."""

    first_mover: float
    stronger_deal: float | None  # None if neither is stronger
    deal_gap: float
    steps: int
    standings: list[float]  # the winner's expected share at each tenth, or seat 0's in a draw

    @property
    def is_draw(self) -> bool:
        return self.first_mover == 0.5

    @property
    def open_at(self) -> list[bool]:
        return [OPEN_FROM <= standing <= 1 - OPEN_FROM for standing in self.standings]


class Findings(NamedTuple):
    report: Report
    series: Series  # between equals
    observed: list[Observed]

    def oddest(self) -> dict[str, int]:
        """Matches' numbers, by what is odd about each."""
        numbers = range(len(observed := self.observed))
        won = [number for number in numbers if not observed[number].is_draw]
        upsets = [number for number in won if observed[number].stronger_deal == 0]
        found = {
            "shortest": min(numbers, key=lambda number: observed[number].steps),
            "longest": max(numbers, key=lambda number: observed[number].steps),
            "greatest comeback": min(won, key=lambda number: min(observed[number].standings), default=None),
            "weakest winning deal": max(upsets, key=lambda number: observed[number].deal_gap, default=None),
        }
        return {name: number for name, number in found.items() if number is not None}


def observe(series: Series, number: int) -> Observed:
    game, steps = series.rules, series.steps(number)
    result, strength = game.result(steps[-1].state), game.playtesting.deal_strength
    assert result is not None
    first = game.playtesting.first_mover([event for step in steps for event in step.events])
    deals = strength(steps[0].state) if strength else (0, 0)
    views = (game.open_view(steps[(len(steps) - 1) * tenth // len(TENTHS)].state) for tenth in TENTHS)
    return Observed(
        first_mover=points_of(result, first),
        stronger_deal=None if deals[0] == deals[1] else points_of(result, SEATS[deals[1] > deals[0]]),
        deal_gap=abs(deals[0] - deals[1]),
        steps=len(steps) - 1,
        standings=[share_of(result["winner"] or 0, game.standing(series.options, view)) for view in views],
    )


class Playtest(NamedTuple):
    game: str
    options: BaseOptions
    level: Level
    matches: int
    seed: int
    head_starts: Sequence[int] = ()

    @property
    def size(self) -> int:
        """How many matches it plays in all."""
        return (2 + len(self.head_starts)) * self.matches + sum(map(self._matches_of, LEVELS))

    def run(self, pool: Pool, played: Callable[[], None]) -> Findings:
        """Calls `played` after each match."""

        def play(job: Callable[[int], T], matches: int) -> Iterator[T]:
            for result in pool.map(job, range(matches)):
                played()
                yield result

        def share_of_first(first: str, second: str, matches: int, head_start: int = 0) -> Share:
            series = self.series(first, second)._replace(head_start=head_start)
            return _share(outcome.points for outcome in play(series.outcome, matches))

        equals = self.series(self.level, self.level)
        observed = list(play(partial(observe, equals), self.matches))
        deals = [each.stronger_deal for each in observed if each.stronger_deal is not None]
        report: Report = {
            "game": self.game,
            "options": self.options.model_dump(mode="json"),
            "level": self.level,
            "first_mover": _share(each.first_mover for each in observed),
            "stronger_deal": _share(deals) if deals else None,
            "peeking": share_of_first(PEEKING + self.level, self.level, self.matches),
            "levels": {
                level: share_of_first(level, below, self._matches_of(level))
                for below, level in zip(BUILT_IN, LEVELS, strict=False)
            },
            "head_starts": {
                str(size): share_of_first("easy", "medium", self.matches, size) for size in self.head_starts
            },
            "draws": _share(each.is_draw for each in observed),
            "length": _mean([each.steps for each in observed]),
            "open_until": _mean([_open_until(each) for each in observed]),
            "open_by_tenth": [_share(each.open_at[tenth] for each in observed) for tenth in TENTHS],
        }
        return Findings(report, equals, observed)

    def series(self, first: str, second: str) -> Series:
        return Series(self.game, self.options, first, second, self.seed, _SECONDS)

    def _matches_of(self, level: Level) -> int:
        is_slow = level == LEVELS[-1] and self.series(level, level).rules.playtesting.hard_is_slow
        return max(self.matches // _SLOW_SHARE, 1) if is_slow else self.matches


def _open_until(match: Observed) -> float:
    return max((tenth + 1 for tenth in TENTHS if match.open_at[tenth]), default=0) / len(TENTHS)


def _share(points: Iterable[float]) -> Share:
    share = fmean(each := list(points))
    return {"share": share, "interval": wilson(share, len(each)), "matches": len(each)}


def _mean(values: Sequence[float]) -> Mean:
    mean, half = fmean(values), Z_95 * pstdev(values) / sqrt(max(len(values) - 1, 1))
    return {"mean": mean, "interval": (mean - half, mean + half), "matches": len(values)}
