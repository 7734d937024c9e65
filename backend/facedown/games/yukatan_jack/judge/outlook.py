"""What Jack may expect on a known path, if he plays the computed odds and the Crypt reveals by rule."""

from collections.abc import Iterable
from functools import lru_cache

from facedown.games.yukatan_jack.bots import forecast, plans
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.cards import MOVES
from facedown.games.yukatan_jack.odds import SCORES, SURVIVES, Odds, Payoffs, past_trap, worth
from facedown.games.yukatan_jack.path import DIAMOND, TRAP, face_down, least_telling, payoff, routes, turned
from facedown.games.yukatan_jack.standing import jacks_lead, match_share, runs_after
from facedown.games.yukatan_jack.wire import Options, View

_SOUND_ROUTE = 3  # diamonds: what the best route pays on the richest tenth of `hard`'s paths
_READS_PER_DIAMOND = 0.3  # the chance that Jack reads the path, for each diamond above that


def payoffs_of(options: Options, view: View) -> Payoffs:
    """Jack's share of the match for each score of this run. Later runs count at par."""
    return _payoffs(options.reveals, jacks_lead(view), runs_after(view))


@lru_cache(maxsize=1024)
def _payoffs(reveals: str, lead: int, runs: int) -> Payoffs:
    return tuple(match_share(lead + score, runs, forecast.par(reveals)) for score in SCORES)


def outlook(options: Options, view: View) -> Odds:
    """The chance of each score for this run, from the Crypt's view or the open one."""
    sight = Sight.of(options, view)
    if view["phase"] == "arrange":
        return forecast.PAR[options.reveals][sight.known[-1]]
    if view["phase"] == "reveal":
        return after_reveal(sight, usual_reveal(sight))
    return past_trap(after_trap(sight)) if view["phase"] == "throw" else after_reveal(sight, [])


def after_reveal(sight: Sight, spaces: Iterable[int]) -> Odds:
    """The computed odds look for no gross gift, but a person may. So Jack sometimes reads a rich path."""
    layout, landed = sight.known, sight.landed
    by_the_odds = forecast.computed(sight.reveals, layout, landed, turned(sight.shown, layout, spaces))
    reads = _READS_PER_DIAMOND * (max(payoff(layout, route) for route in routes()) - _SOUND_ROUTE)
    if reads <= 0:
        return by_the_odds
    rest = max(routes(sight.hand), key=lambda route: payoff(layout, (*landed, *route)))
    diamonds = sum(layout[space - 1] == DIAMOND for space in (*landed, *rest))
    survives = SURVIVES ** sum(layout[space - 1] == TRAP for space in rest)
    if_read = tuple(survives * (score == diamonds) + (1 - survives) * (score == 0) for score in SCORES)
    return forecast.mixed([by_the_odds, if_read], [1 - reads, reads])


def after_trap(sight: Sight) -> Odds:
    """For a Jack who has come through the card that he stands on."""
    return after_reveal(sight, usual_reveal(sight) if sight.reveals == "each_move" else [])


def usual_reveal(sight: Sight) -> list[int]:
    """By rule, unless the path is one of `hard`'s and that has a better opening."""
    pairs = [least_telling(sight.hand, face_down(sight.shown))]
    if sight.hand == MOVES:
        pairs += [list(plan.opening) for plan in plans.load(sight.reveals) if plan.layout == sight.known]
    return sorted(min(pairs, key=lambda pair: worth(after_reveal(sight, pair))))
