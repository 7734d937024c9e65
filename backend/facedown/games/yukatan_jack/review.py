"""Judges a finished match from its stored views and events. It runs no rules, chance or physics.

The standing and each move use one measure: Jack's expected share of the match, given what he knows.
"""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low

from facedown.engine.review import DIGITS, Judgement, ReplayStep, clamp_share, good_threshold, share_of
from facedown.games.yukatan_jack import cards, odds
from facedown.games.yukatan_jack.odds import Odds, Payoffs
from facedown.games.yukatan_jack.standing import jacks_lead, match_share, runs_after
from facedown.games.yukatan_jack.wire import (
    Action,
    Choice,
    Event,
    Finished,
    MoveNote,
    Note,
    Options,
    RunNote,
    View,
    Why,
)

Step = ReplayStep[Action, View, Event]

_STEPS_PER_MOVE = 3  # at most: a reveal, the move and a throw


def standing(options: Options, view: View) -> float:
    payoffs = _payoffs(view)
    chances = odds.of_run(odds.known(view), tuple(view["moves"]), view["carrying"], payoffs)
    share = odds.worth(odds.past_trap(chances) if view["phase"] == "throw" else chances, payoffs)
    return share_of(view["jack"], share)


def look_back(events: list[Event]) -> int:
    """The end of a run is judged with all of its moves."""
    return next(
        (_STEPS_PER_MOVE * len(event["landed"]) for event in events if event["kind"] == "finished"), 1
    )


def judge(options: Options, steps: Sequence[Step], fall: float) -> Judgement[Note]:
    """`fall` is unused: a move and its luck come in one step, and a lucky mistake is still a mistake."""
    loss, gain, move, run = 0.0, 0.0, None, None
    for event in steps[-1]["events"]:
        if event["kind"] == "moved":
            move = _judge_move(steps[-2]["views"][event["seat"]], event["steps"])
            shares = {choice["steps"]: choice["share"] for choice in move["choices"]}
            loss = shares[move["best"]] - shares[move["played"]]
            gain = shares[move["played"]] - median_low(shares.values())
        elif event["kind"] == "finished":
            run = _judge_run(steps, event)
    return Judgement(loss, gain, {"move": move, "run": run} if move or run else None)


def _judge_move(view: View, played: int) -> MoveNote:
    path, moves, payoffs = odds.known(view), tuple(view["moves"]), _payoffs(view)
    choices: dict[int, Choice] = {
        steps: {
            "steps": steps,
            "card": cards.held(moves)[moves.index(steps)],
            "space": view["position"] + steps,
            "worth": round(odds.worth(chances), DIGITS),
            "share": clamp_share(
                odds.worth(odds.of_move(path, moves, view["carrying"], steps, payoffs), payoffs)
            ),
        }
        for steps, chances in _diamond_odds(view).items()
    }
    best = max(
        choices.values(), key=lambda choice: (choice["share"], choice["steps"] == played, choice["worth"])
    )
    least = good_threshold(best["share"], choices[played]["share"])
    return {
        "run": view["run"],
        "jack": view["jack"],
        "played": played,
        "best": best["steps"],
        "good": [steps for steps, choice in choices.items() if choice["share"] >= least],
        "why": None if best["steps"] == played else _why(view, best, choices[played]),
        "choices": list(choices.values()),
    }


def _why(view: View, best: Choice, played: Choice) -> Why:
    path, moves = odds.known(view), tuple(view["moves"])
    if best["worth"] <= played["worth"]:
        return {"kind": "suits_score", "lead": jacks_lead(view)}
    if path[played["space"] - 1] in "SC" and path[best["space"] - 1] not in "SC":
        return {"kind": "avoids_trap", "space": played["space"]}
    if path[best["space"] - 1] == "D" != path[played["space"] - 1]:
        return {"kind": "takes_diamond", "space": best["space"]}
    still_open = (played["space"], *cards.reach(cards.without(moves, played["steps"])))
    for space in cards.reach(cards.without(moves, best["steps"])):
        if path[space - 1] == "D" and space not in still_open:
            return {"kind": "keeps_diamond", "space": space}
    return {"kind": "more_diamonds", "best": best["worth"], "played": played["worth"]}


def _diamond_odds(view: View) -> dict[int, Odds]:
    """The odds of each score after each of Jack's moves, if he then maximises diamonds."""
    path, moves = odds.known(view), tuple(view["moves"])
    return {steps: odds.of_move(path, moves, view["carrying"], steps) for steps in sorted(set(moves))}


def _judge_run(steps: Sequence[Step], run: Finished) -> RunNote:
    moves = [
        (view, event)
        for before, after in pairwise(steps)
        for event in after["events"]
        if event["kind"] == "moved" and (view := before["views"][event["seat"]])["run"] == run["run"]
    ]
    expected = max(map(odds.worth, _diamond_odds(moves[0][0]).values()))
    play = luck = 0.0
    for view, moved in moves:
        choices, space = _diamond_odds(view), moved["space"]
        play += odds.worth(choices[moved["steps"]]) - max(map(odds.worth, choices.values()))
        if moved["suit"] in "SC":
            path = odds.known(view)
            path = path[: space - 1] + moved["suit"] + path[space:]
            left = cards.without(tuple(view["moves"]), moved["steps"])
            at_stake = odds.worth(odds.of_run(path, left, view["carrying"]))
            survived = run["survived"] or space != run["landed"][-1]
            luck += at_stake * (survived - odds.SURVIVES)
    expected, play, luck = (round(part, DIGITS) for part in (expected, play, luck))
    return {
        "run": run["run"],
        "jack": run["jack"],
        "score": run["score"],
        "expected": expected,
        "play": play,
        "guess": round(run["score"] - expected - play - luck, DIGITS),
        "luck": luck,
        "best": odds.best_route(run["path"]),
    }


def _payoffs(view: View) -> Payoffs:
    """Jack's share of the match for each score of this run. Later runs count as wholly face-down paths."""
    later = odds.of_run("?" * cards.LAST, cards.MOVES, 0)
    return tuple(match_share(jacks_lead(view) + score, runs_after(view), later) for score in odds.SCORES)
