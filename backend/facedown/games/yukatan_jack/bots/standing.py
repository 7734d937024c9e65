"""How the match stands. It goes by the score alone, so the answer to a draw offer gives away no card."""

from collections import defaultdict
from functools import cache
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
    view = seen.view
    run = _scores(len(view["moves"]), view["carrying"], SURVIVES if view["phase"] == "throw" else 1)
    lead, runs = standing(view)
    jacks = sum(chance * share(lead + score, runs) for score, chance in run.items())
    return (jacks if view["jack"] == seen.seat else 1 - jacks) < _ACCEPTS_BELOW


def standing(view: View) -> tuple[int, int]:
    """The lead of this run's Jack, and how many runs come after it."""
    scores, jack = view["scores"], view["jack"]
    return scores[jack] - scores[other(jack)], view["total_runs"] - view["run"]


@cache
def share(lead: int, runs: int) -> float:
    """Of the match's points, for the player whose opponent has the first of the runs that are left."""
    if not runs:
        return 0.5 if lead == 0 else float(lead > 0)
    run = _scores(len(MOVES), 0, 1)
    return 1 - sum(chance * share(score - lead, runs - 1) for score, chance in run.items())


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
