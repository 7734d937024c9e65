"""How a match stands, by the score alone."""

from functools import cache

from facedown.engine.types import other
from facedown.games.yukatan_jack.odds import Odds, worth
from facedown.games.yukatan_jack.wire import View


def jacks_lead(view: View) -> int:
    return view["scores"][view["jack"]] - view["scores"][other(view["jack"])]


def runs_after(view: View) -> int:
    return view["total_runs"] - view["run"]


@cache
def match_share(lead: int, runs: int, run: Odds) -> float:
    """The share of the seat that is `lead` ahead and is the Crypt next. Each run left has the odds `run`."""
    if not runs:
        return 0.5 if lead == 0 else float(lead > 0)
    return 1 - worth(run, tuple(match_share(score - lead, runs - 1, run) for score in range(len(run))))
