"""What each of Jack's moves is worth, given a belief about the face-down cards and each score's payoff."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Protocol

from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.cards import SPACES, position, without
from facedown.games.yukatan_jack.odds import SURVIVES, Payoffs
from facedown.games.yukatan_jack.path import DIAMOND, DOWN, KINDS, TRAP, Hand, hidden, moves

# By space and kind: how many times as likely the kind is there as in a shuffled path.
Bias = dict[int, dict[str, float]]


def no_bias() -> Bias:
    return {space: dict.fromkeys(KINDS, 1.0) for space in SPACES}


class Belief(Hashable, Protocol):
    def turn_up(self, space: int) -> Iterable[tuple[str, float, "Belief"]]:
        """Each kind that may lie on `space`, its relative likelihood, and the belief after seeing it."""


@dataclass(frozen=True)
class Counted:
    """The belief that the face-down cards are shuffled, with each space's odds weighted by `bias`."""

    down: tuple[int, ...]  # by kind
    bias: Mapping[int, Mapping[str, float]] = field(compare=False)

    @classmethod
    def at(cls, sight: Sight, bias: Bias) -> "Counted":
        return cls(tuple(hidden(sight.shown)), bias)

    def turn_up(self, space: int) -> Iterator[tuple[str, float, Belief]]:
        for index, (kind, count) in enumerate(zip(KINDS, self.down, strict=True)):
            if count:
                rest = (*self.down[:index], count - 1, *self.down[index + 1 :])
                yield kind, count * self.bias[space][kind], Counted(rest, self.bias)


@dataclass(frozen=True, eq=False)
class Listed:
    """The belief that the path is one of `layouts`, each as likely as its weight."""

    layouts: Mapping[str, float]

    def turn_up(self, space: int) -> Iterator[tuple[str, float, Belief]]:
        by_kind: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for layout, weight in self.layouts.items():
            by_kind[layout[space - 1]][layout] = weight
        for kind, layouts in by_kind.items():
            yield kind, sum(layouts.values()), Listed(layouts)


def move_values(sight: Sight, belief: Belief, payoffs: Payoffs) -> dict[int, float]:
    """Each move's expected payoff, keyed by its steps. A death pays 0. Later reveals are ignored."""

    def best(hand: Hand, carrying: int, belief: Belief) -> float:
        if not hand:
            return payoffs[carrying]
        return max([move(left, carrying, belief) for left in _hands_after(hand).values()])

    @cache
    def move(left: Hand, carrying: int, belief: Belief) -> float:
        space = position(left)
        shown = sight.shown[space - 1]
        value = total = 0.0
        for kind, weight, after in belief.turn_up(space) if shown == DOWN else [(shown, 1, belief)]:
            alive = SURVIVES if kind == TRAP else 1
            value += weight * alive * best(left, carrying + (kind == DIAMOND), after)
            total += weight
        return value / total

    return {steps: move(left, sight.carrying, belief) for steps, left in _hands_after(sight.hand).items()}


@cache
def _hands_after(hand: Hand) -> dict[int, Hand]:
    return {steps: without(hand, steps) for steps in moves(hand)}
