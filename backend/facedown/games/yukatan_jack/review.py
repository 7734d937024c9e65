"""Judges a finished match from its stored views and events. It runs no rules, chance or physics."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from facedown.engine.review import ReplayStep, Verdict
from facedown.engine.types import other
from facedown.games.yukatan_jack import cards, odds
from facedown.games.yukatan_jack.odds import Odds
from facedown.games.yukatan_jack.wire import Action, Event, Finished, MoveNote, Note, Options, RunNote, View

Step = ReplayStep[Action, View, Event]

_DIGITS = 4


def judge(options: Options, steps: Sequence[Step], version: int) -> Verdict[Note]:
    step = steps[version]
    loss, move, run = 0.0, None, None
    for event in step["events"]:
        if event["kind"] == "moved":
            move, loss = _judge_move(steps[version - 1]["views"][event["seat"]], event["steps"])
        elif event["kind"] == "finished":
            run = _judge_run(steps[: version + 1], event)
    return {
        "standing": round(_standing(step["open"]), _DIGITS),
        "loss": round(loss, _DIGITS),
        "note": {"move": move, "run": run} if move or run else None,
    }


def _choices(view: View) -> dict[int, Odds]:
    path, moves = odds.known(view), tuple(view["moves"])
    return {steps: odds.of_move(path, moves, view["carrying"], steps) for steps in sorted(set(moves))}


def _judge_move(view: View, played: int) -> tuple[MoveNote, float]:
    choices = _choices(view)
    worth = {steps: round(odds.worth(chances), _DIGITS) for steps, chances in choices.items()}
    best = max(worth, key=lambda steps: (worth[steps], steps == played))
    note: MoveNote = {
        "run": view["run"],
        "jack": view["jack"],
        "played": played,
        "best": best,
        "choices": [
            {"steps": steps, "space": view["position"] + steps, "worth": worth[steps]} for steps in worth
        ],
    }
    # A gamble that is worth fewer diamonds can still be the better chance of a win: that is no loss.
    return note, max(0.0, _share(view, choices[best]) - _share(view, choices[played]))


def _judge_run(steps: Sequence[Step], run: Finished) -> RunNote:
    moves = [
        (view, event)
        for before, after in pairwise(steps)
        for event in after["events"]
        if event["kind"] == "moved" and (view := before["views"][event["seat"]])["run"] == run["run"]
    ]
    expected = max(map(odds.worth, _choices(moves[0][0]).values()))
    play = luck = 0.0
    for view, moved in moves:
        choices, space = _choices(view), moved["space"]
        play += odds.worth(choices[moved["steps"]]) - max(map(odds.worth, choices.values()))
        if moved["suit"] in "SC":
            path = odds.known(view)
            path = path[: space - 1] + moved["suit"] + path[space:]
            left = cards.without(tuple(view["moves"]), moved["steps"])
            at_stake = odds.worth(odds.of_run(path, left, view["carrying"]))
            survived = run["survived"] or space != run["landed"][-1]
            luck += at_stake * (survived - odds.SURVIVES)
    expected, play, luck = (round(part, _DIGITS) for part in (expected, play, luck))
    return {
        "run": run["run"],
        "jack": run["jack"],
        "score": run["score"],
        "expected": expected,
        "play": play,
        "guess": round(run["score"] - expected - play - luck, _DIGITS),
        "luck": luck,
        "best": odds.best_route(run["path"]),
    }


def _standing(view: View) -> float:
    if view["phase"] == "over":
        return _share_of_lead(view["scores"][0] - view["scores"][1])
    chances = odds.of_run(odds.known(view), tuple(view["moves"]), view["carrying"])
    share = _share(view, odds.past_trap(chances) if view["phase"] == "throw" else chances)
    return 1 - share if view["jack"] else share


def _share(view: View, this_run: Odds) -> float:
    """Jack's expected share of the match. Each run to come is taken to be one through an unseen path."""
    jack = view["jack"]
    later = odds.of_run("?" * cards.LAST, cards.MOVES, 0)
    leads = {view["scores"][jack] - view["scores"][other(jack)]: 1.0}
    for ahead in range(view["total_runs"] - view["run"] + 1):
        sums: defaultdict[int, float] = defaultdict(float)
        for lead, chance in leads.items():
            for score, share in enumerate(later if ahead else this_run):
                sums[lead - score if ahead % 2 else lead + score] += chance * share
        leads = sums
    return sum(chance * _share_of_lead(lead) for lead, chance in leads.items())


def _share_of_lead(lead: int) -> float:
    return 0.5 if lead == 0 else float(lead > 0)
