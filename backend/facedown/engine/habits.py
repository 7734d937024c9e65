"""What a game makes a dossier from, and the test that a habit must pass before it is claimed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import exp, lgamma, log
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from facedown.engine.types import Seat

Event = TypeVar("Event")

SIGNIFICANCE = 0.01  # the largest p-value that counts as a habit


class Played(NamedTuple, Generic[Event]):
    """One match of the player whose habits are read. It may be unfinished, and of any rules version."""

    seat: Seat
    events: Sequence[Event]


@dataclass(frozen=True)
class HabitReader(Generic[Event]):
    """`read` gets only public events, oldest match first, so a dossier can't leak a secret."""

    read: Callable[[Sequence[Played[Event]]], Any]
    habits_type: TypeAdapter[Any]


class Rate(TypedDict):
    """Something happened `times` out of `of`, where `chance` is the share that no habit would give.

    `lean` is null unless the count is too far from that to be put down to luck.
    """

    times: int
    of: int
    chance: float
    lean: Literal["more", "less"] | None


class Trial(NamedTuple):
    happened: bool
    chance: float


def rate(trials: Iterable[Trial], comparisons: float = 1) -> Rate:
    """A one-sided exact binomial test, with a Bonferroni correction for `comparisons` tests.

    Trials with unequal chances are tested at the mean chance, which is conservative.
    """
    tried = list(trials)
    times, of = sum(trial.happened for trial in tried), len(tried)
    chance = sum(trial.chance for trial in tried) / of if of else 0.0
    found: Rate = {"times": times, "of": of, "chance": round(chance, 3), "lean": None}
    if 0 < chance < 1:
        more = times > of * chance
        tail = range(times, of + 1) if more else range(times + 1)
        if sum(_binomial(count, of, chance) for count in tail) * comparisons <= SIGNIFICANCE:
            found["lean"] = "more" if more else "less"
    return found


def _binomial(times: int, of: int, chance: float) -> float:
    ways = lgamma(of + 1) - lgamma(times + 1) - lgamma(of - times + 1)
    return exp(ways + times * log(chance) + (of - times) * log(1 - chance))
