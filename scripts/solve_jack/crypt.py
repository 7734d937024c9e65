"""Finds the Crypt's mix of plans by CFR+, against a Jack who remembers all that he has seen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from facedown.games.yukatan_jack.bots.plans import Plan
from facedown.games.yukatan_jack.cards import MOVES, SPACES, position, without
from facedown.games.yukatan_jack.path import KINDS, Hand, Route, least_telling, moves, routes
from solve_jack.layouts import CARDS, DEALT, LAST, LAYOUTS, PAYOFFS, Floats, Ints

Opening = tuple[int, ...]

# How many plans to keep for each last card, after how many iterations. Each stage starts afresh.
STAGES = ((4000, 150), (1000, 500), (200, 1500), (200, 2000))
TOTAL_WEIGHT = 10_000


@dataclass
class Choice:
    """One of Jack's turns, for all plans at once."""

    sights: Ints  # by plan. Two plans share a number when he can't tell them apart.
    regrets: Floats  # by move and sight
    after: "list[Choice | Floats]"  # by move: his next choice, or the payoffs by plan

    def odds(self) -> Floats:
        return _in_proportion(self.regrets).take(self.sights, axis=1)

    def scores(self, mix: Floats | None = None) -> Floats:
        """What Jack scores against each plan. Given the Crypt's mix, he also learns from it."""
        scores = np.array([step.scores(mix) if isinstance(step, Choice) else step for step in self.after])
        mean: Floats = (self.odds() * scores).sum(axis=0)
        if mix is not None:
            for regrets, gains in zip(self.regrets, mix * (scores - mean), strict=True):
                regrets += np.bincount(self.sights, gains)
            np.maximum(self.regrets, 0, out=self.regrets)
        return mean


def solve(
    each_move: bool, openings: Sequence[Opening], track: Callable[[range], Iterable[int]]
) -> list[Plan]:
    layouts = np.tile(np.arange(len(LAYOUTS)), len(openings))
    opened = np.arange(len(openings)).repeat(len(LAYOUTS))
    for keep, iterations in STAGES:
        root = _grow(each_move, layouts, opened, [frozenset(opening) for opening in openings])
        groups = [np.flatnonzero(LAST[layouts] == kind) for kind in range(len(KINDS))]
        mix = _equilibrium(root, groups, track(range(iterations)))
        kept = np.concatenate([group[np.argsort(-mix[group], kind="stable")[:keep]] for group in groups])
        layouts, opened, mix = layouts[kept], opened[kept], mix[kept]
    plans = (
        Plan(LAYOUTS[layout], openings[opening], round(share / DEALT[LAST[layout]] * TOTAL_WEIGHT))
        for layout, opening, share in zip(layouts, opened.tolist(), mix, strict=True)
    )
    return [plan for plan in plans if plan.weight]


def _equilibrium(root: Choice, groups: Sequence[Ints], iterations: Iterable[int]) -> Floats:
    """The chance of each plan, the deal of its last card included."""
    regrets, mix, average = np.zeros((3, len(root.sights)))
    total = 0
    for iteration in iterations:
        scores = root.scores()
        for group, dealt in zip(groups, DEALT, strict=True):
            mean = _in_proportion(regrets[group]) @ scores[group]
            regrets[group] = np.maximum(regrets[group] + mean - scores[group], 0)
            mix[group] = dealt * _in_proportion(regrets[group])
        root.scores(mix)
        # Later iterations are the better ones.
        average += iteration**2 * mix
        total += iteration**2
    shares: Floats = average / total
    return shares


def _in_proportion(regrets: Floats) -> Floats:
    weights = regrets + 1e-30
    shares: Floats = weights / weights.sum(axis=0)
    return shares


def _grow(each_move: bool, layouts: Ints, opened: Ints, openings: list[frozenset[int]]) -> Choice:
    def choice(landed: Route, hand: Hand, ups: list[frozenset[int]]) -> Choice:
        # After the opening, reveals follow from Jack's own moves. So the cards now up tell all that he saw.
        digits = np.array([[len(KINDS) ** space * (space in up) for space in SPACES] for up in ups])
        keys = (CARDS[layouts] * digits[opened]).sum(axis=1) * len(openings) + opened
        distinct, sights = np.unique(keys, return_inverse=True)
        after: list[Choice | Floats] = []
        for steps in moves(hand):
            space, rest = position(hand) + steps, without(hand, steps)
            if len(moves(rest)) == 1:
                after.append(PAYOFFS[(*landed, space, *routes(rest)[0])][layouts])
                continue
            later = [up | {space} for up in ups]
            if each_move:
                later = [up.union(least_telling(rest, {*SPACES} - up)) for up in later]
            after.append(choice((*landed, space), rest, later))
        return Choice(sights, np.zeros((len(after), len(distinct))), after)

    return choice((), MOVES, openings)
