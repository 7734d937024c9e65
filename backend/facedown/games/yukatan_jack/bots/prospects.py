"""The share of the match that a bot expects. It goes by the score, so taking a draw gives away no card."""

from collections import defaultdict
from itertools import product

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack.cards import MOVES
from facedown.games.yukatan_jack.odds import SURVIVES
from facedown.games.yukatan_jack.standing import jacks_lead, match_share, runs_after
from facedown.games.yukatan_jack.wire import Event, Options, View

# What one move brings, roughly, between good players. Five of them make about half a diamond a run.
_DIES, _FINDS = 0.25, 0.3
# It came to play, so it turns down a draw in a level match.
_ACCEPTS_BELOW = 0.45


def accepts_draw(seen: Seen[Options, View, Event]) -> bool:
    view = seen.view
    run = _scores(len(view["moves"]), view["carrying"], SURVIVES if view["phase"] == "throw" else 1)
    lead, runs = jacks_lead(view), runs_after(view)
    jacks = sum(chance * share(lead + score, runs) for score, chance in run.items())
    return (jacks if view["jack"] == seen.seat else 1 - jacks) < _ACCEPTS_BELOW


def share(lead: int, runs: int) -> float:
    """Of the match, between good players, for the seat that leads by so much and is the Crypt next."""
    run = _scores(len(MOVES), 0, 1)
    return match_share(lead, runs, tuple(run[score] for score in sorted(run)))


def _scores(moves: int, carrying: int, alive: float) -> dict[int, float]:
    """The chance of each score for a run."""
    scores = {carrying: alive}
    for _ in range(moves):
        scores = _added(scores, {0: 1 - _DIES - _FINDS, 1: _FINDS})
    return scores | {0: 1 - sum(chance for score, chance in scores.items() if score)}


def _added(first: dict[int, float], second: dict[int, float]) -> dict[int, float]:
    """The chance of each sum of two independent numbers."""
    sums: defaultdict[int, float] = defaultdict(float)
    for (one, chance), (two, other_chance) in product(first.items(), second.items()):
        sums[one + two] += chance * other_chance
    return sums
