"""Overrides the hard Jack's move when the score makes another one likelier to win the match."""

import re
from collections import defaultdict
from functools import lru_cache
from math import factorial, prod

from facedown.games.yukatan_jack.bots import plans
from facedown.games.yukatan_jack.bots.planner import Counted, Listed, move_values, no_bias
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.bots.prospects import share
from facedown.games.yukatan_jack.odds import DIAMONDS, SCORES, Payoffs
from facedown.games.yukatan_jack.path import ALL_DOWN, DOWN, hidden, moves

Values = dict[int, float]  # by a move's steps

# Overriding makes Jack more predictable, so a gain smaller than this is not worth it.
_TOLERANCE = 0.01


def payoffs(lead: int, runs: int) -> Payoffs:
    """What each score would add to Jack's share of the match, with `runs` to come after this one."""
    return tuple(share(lead + score, runs) - share(lead, runs) for score in SCORES)


def corrected(steps: int, sight: Sight, payoffs: Payoffs) -> int:
    """Returns `steps`, or the best move for the match if `steps` loses more share than it loses diamonds.

    A move that is equally poor by both measures is kept: the networks mix it in to counter bluffs.
    """
    if len(moves(sight.hand)) == 1:
        return steps
    for_match, for_diamonds = _relative_values(sight, payoffs), _relative_values(sight, DIAMONDS)
    if for_match[steps] >= for_diamonds[steps] - _TOLERANCE:
        return steps
    return max(for_match, key=for_match.__getitem__)


@lru_cache(maxsize=4096)
def _relative_values(sight: Sight, payoffs: Payoffs) -> dict[int, float]:
    """Each move's value as a fraction of the best move's.

    The prior is even odds that the Crypt shuffled, or laid one of `hard`'s plans.
    """
    values = blended(*values_by_belief(sight, payoffs))
    best = max(values.values())
    return {steps: value / best if best > 0 else 1.0 for steps, value in values.items()}


def values_by_belief(sight: Sight, payoffs: Payoffs) -> tuple[Values, Values | None, float]:
    """Each move's value if the Crypt shuffled, and if it laid one of `hard`'s plans, and the odds of that."""
    if_shuffled = move_values(sight, Counted.at(sight, no_bias()), payoffs)
    as_shown = re.compile(sight.shown.replace(DOWN, ".")).match
    fitting: defaultdict[str, float] = defaultdict(float)
    for plan, chance in plans.chances(sight.reveals).items():
        if as_shown(plan.layout):
            fitting[plan.layout] += chance
    if not fitting:
        return if_shuffled, None, 0
    odds = sum(fitting.values()) * _orders(ALL_DOWN) / _orders(sight.shown)
    return if_shuffled, move_values(sight, Listed(fitting), payoffs), odds


def blended(if_shuffled: Values, if_planned: Values | None, odds: float) -> Values:
    return {
        steps: (value + odds * if_planned[steps]) / (1 + odds) if if_planned else value
        for steps, value in if_shuffled.items()
    }


def _orders(shown: str) -> float:
    """The number of distinct orders of the face-down cards."""
    return factorial(shown.count(DOWN)) / prod(map(factorial, hidden(shown)))
