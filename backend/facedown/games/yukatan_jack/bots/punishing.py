"""How `hard` departs from its computed odds to punish a habit.

In each role it keeps a bank: the diamonds by which the opponent's runs in this match fell short of par.
It departs with a chance at which the worst outcome would spend no more than that bank. This is the safe
exploitation of Ganzfried and Sandholm (2015), with a run as the unit.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, chain
from random import Random

from facedown.games.yukatan_jack.bots import forecast, network, plans, tells
from facedown.games.yukatan_jack.bots.memory import Laid, Memory
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.cards import LAST, position
from facedown.games.yukatan_jack.odds import worth
from facedown.games.yukatan_jack.path import ALL_DOWN, Route, hand_after, moves, payoff, routes, turned

# With more, a Jack who dodges the blades and reads the suits would score above par, which no bank covers.
BLADED_SPACES = 2
_PUNISHING_PLANS = 0.25  # the share of its plans, by weight, that the Crypt keeps against a usual route


def punishing_move(memory: Memory, runs: int, sight: Sight, random: Random) -> int | None:
    """Jack's move if he punishes in this run, which follows `runs` of his in this match.

    A bot stores nothing, so each move draws again, given which way of playing his moves so far fit.
    """
    paths = tuple(memory.paths)
    punishing = _chance_as_jack(sight.reveals, paths, min(runs, len(paths)))
    if not punishing:
        return None
    by_the_odds = 1 - punishing
    for made, (shown, space) in enumerate(zip(memory.sights, sight.landed, strict=False)):
        landed = sight.landed[:made]
        played = moves(hand_after(landed)).index(space - position(hand_after(landed)))
        punishing *= _informed(memory, sight.reveals, landed, shown)[played]
        by_the_odds *= network.odds(sight.reveals, landed, shown)[played]
    if random.random() * (punishing + by_the_odds) >= punishing:
        return None
    return moves(sight.hand)[_informed(memory, sight.reveals, sight.landed, sight.shown).index(1)]


def _informed(memory: Memory, reveals: str, landed: Route, shown: str) -> list[float]:
    """The policy of a Jack who trusts that the Crypt keeps its habits."""
    values = tells.informed_values(memory, Sight.as_jack(reveals, landed, shown))
    best = max(values, key=values.__getitem__)
    return [float(steps == best) for steps in values]


def _chance_as_jack(reveals: str, paths: tuple[Laid, ...], runs: int) -> float:
    """At worst, a punishing run scores nothing. The last `runs` of `paths` are this match's."""
    if not tells.observations(Memory([*paths], [])):
        return 0
    return _within(_bank_as_jack(reveals, paths, runs), risk=worth(forecast.par(reveals)))


@lru_cache(maxsize=256)
def _bank_as_jack(reveals: str, paths: tuple[Laid, ...], runs: int) -> float:
    if not runs:
        return 0
    *before, (layout, opening) = paths
    shown = turned(ALL_DOWN, layout, opening)
    expected = worth(forecast.computed(reveals, layout, (), shown))
    if chance := _chance_as_jack(reveals, paths[:-1], runs - 1):
        policy = partial(_informed, Memory(before, [], opening), reveals)
        expected += chance * (worth(forecast.before_move(policy, reveals, layout, (), shown)) - expected)
    return _bank_as_jack(reveals, paths[:-1], runs - 1) + expected - worth(forecast.PAR[reveals][layout[-1]])


def punishing_plans(memory: Memory, runs: int, reveals: str, last: str, random: Random) -> list[plans.Plan]:
    """The plans that the Crypt draws from if it punishes in this run, or else none."""
    bank = 0.0
    for count in range(len(memory.routes) - min(runs, len(memory.routes)), len(memory.routes)):
        habit, route = _habit(memory.routes[:count]), memory.routes[count]
        paid = _pays(reveals, (), route)
        if chance := _chance_as_crypt(reveals, habit, bank):
            paid += chance * (_pays(reveals, habit, route) - paid)
        bank += _pays(reveals, (), ()) - paid
    habit = _habit(memory.routes)
    if not habit or random.random() >= _chance_as_crypt(reveals, habit, bank):
        return []
    return [plan for plan in _against(reveals, habit) if plan.layout[-1] == last]


def trodden(memory: Memory) -> list[int]:
    """Where this Jack has landed most often. Those spaces get the blades, which are deadlier."""
    landings = Counter(space for space in chain(*reversed(memory.routes)) if space != LAST)
    return [space for space, _ in landings.most_common(BLADED_SPACES)]


def _habit(taken: Sequence[Route]) -> Route:
    usual = tells.usual_route(taken)
    return tuple(usual["spaces"]) if usual else ()


def _chance_as_crypt(reveals: str, habit: Route, bank: float) -> float:
    return _within(bank, risk=_pays(reveals, habit, ()) - _pays(reveals, (), ())) if habit else 0


def _within(bank: float, risk: float) -> float:
    return 1 if risk <= max(bank, 0) else max(bank, 0) / risk


@cache
def _against(reveals: str, habit: Route) -> dict[plans.Plan, float]:
    """The plans that pay least to routes that begin with `habit`, each with its chance."""
    chances = plans.chances(reveals)
    if not habit:
        return chances
    onward, found = _routes_from(habit), dict[plans.Plan, float]()
    for last in {plan.layout[-1] for plan in chances}:
        group = [plan for plan in chances if plan.layout[-1] == last]
        group.sort(key=lambda plan: sum(payoff(plan.layout, route) for route in onward))
        totals = list(accumulate(chances[plan] for plan in group))
        enough = next(index for index, total in enumerate(totals) if total >= _PUNISHING_PLANS * totals[-1])
        found |= {plan: chances[plan] * totals[-1] / totals[enough] for plan in group[: enough + 1]}
    return found


@lru_cache(maxsize=4096)
def _pays(reveals: str, habit: Route, begun: Route) -> float:
    """What the plans against `habit` pay to the best of the routes that begin so."""
    chances = _against(reveals, habit).items()
    return max(
        sum(chance * payoff(plan.layout, route) for plan, chance in chances) for route in _routes_from(begun)
    )


def _routes_from(begun: Route) -> list[Route]:
    return [route for route in routes() if route[: len(begun)] == begun]
