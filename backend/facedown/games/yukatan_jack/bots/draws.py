"""Whether to take a draw. It goes by the score alone, so the answer gives away no face-down card."""

from collections import defaultdict
from itertools import product

from facedown.engine.bots import Seen
from facedown.engine.types import other
from facedown.games.yukatan_jack.cards import MOVES
from facedown.games.yukatan_jack.odds import SURVIVES
from facedown.games.yukatan_jack.wire import Event, Options, View

# What one move brings, roughly, between good players. Five of them make about half a diamond a run.
_DIES, _FINDS = 0.25, 0.3
# It came to play, so it turns down a draw in a level match.
_ACCEPTS_BELOW = 0.45


def accepts_draw(seen: Seen[Options, View, Event]) -> bool:
    view, seat = seen.view, seen.seat
    leads = {view["scores"][seat] - view["scores"][other(seat)]: 1.0}
    sign = 1 if view["jack"] == seat else -1
    run = _scores(len(view["moves"]), view["carrying"], SURVIVES if view["phase"] == "throw" else 1)
    for _ in range(view["run"], view["total_runs"] + 1):
        leads = _added(leads, {sign * score: chance for score, chance in run.items()})
        sign, run = -sign, _scores(len(MOVES), 0, 1)
    share = sum(chance for lead, chance in leads.items() if lead > 0) + leads.get(0, 0) / 2
    return share < _ACCEPTS_BELOW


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
