"""A bot's expected share of the match. It uses no hidden card, so accepting a draw leaks none."""

from collections import defaultdict
from itertools import product

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack.cards import MOVES
from facedown.games.yukatan_jack.odds import SURVIVES
from facedown.games.yukatan_jack.standing import jacks_lead, match_share, runs_after
from facedown.games.yukatan_jack.wire import Event, Options, View

# The rough chances that a move kills Jack or finds a diamond, between good players.
# Over five moves they give about half a diamond a run.
_DIES, _FINDS = 0.25, 0.3
# Below a half, so that a bot declines a draw in a level match.
_ACCEPTS_BELOW = 0.45


def accepts_draw(seen: Seen[Options, View, Event]) -> bool:
    view = seen.view
    run = _scores(len(view["moves"]), view["carrying"], SURVIVES if view["phase"] == "throw" else 1)
    lead, runs = jacks_lead(view), runs_after(view)
    jacks = sum(chance * share(lead + score, runs) for score, chance in run.items())
    return (jacks if view["jack"] == seen.seat else 1 - jacks) < _ACCEPTS_BELOW


def share(lead: int, runs: int) -> float:
    """The expected share of the seat that is `lead` ahead and is the Crypt next, with `runs` left."""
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
