"""Weighs Jack's moves. He can't know how the Crypt lays, so a move loses only the least that it might."""

from functools import lru_cache
from random import Random
from statistics import median_low

from facedown.engine.review import DIGITS, LEAST_LOSS, Judgement, clamp_share
from facedown.games.yukatan_jack import cards, odds
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.bots.stakes import Values, blended, values_by_belief
from facedown.games.yukatan_jack.judge.outlook import payoffs_of
from facedown.games.yukatan_jack.odds import DIAMONDS, Payoffs
from facedown.games.yukatan_jack.standing import jacks_lead
from facedown.games.yukatan_jack.wire import Choice, MoveNote, Note, Options, View, Why

_NOTABLY_FEWER = 0.25  # diamonds


def weigh_move(options: Options, view: View, played: int) -> Judgement[Note]:
    sight, payoffs = Sight.of(options, view), payoffs_of(options, view)
    beliefs = _beliefs(sight, payoffs)
    losses = {steps: min(_regret(shares, steps) for shares, _ in beliefs) for steps in beliefs[0][0]}
    shares, worths = min(beliefs, key=lambda belief: _regret(belief[0], played))
    choices: dict[int, Choice] = {
        steps: {
            "steps": steps,
            "card": cards.held(sight.hand)[sight.hand.index(steps)],
            "space": view["position"] + steps,
            "worth": round(worths[steps], DIGITS),
            "share": clamp_share(payoffs[0] + shares[steps]),
        }
        for steps in shares
    }
    loss = losses[played] if losses[played] >= LEAST_LOSS else 0
    best = max(shares, key=lambda steps: (shares[steps], worths[steps])) if loss else played
    note: MoveNote = {
        "run": view["run"],
        "jack": view["jack"],
        "played": played,
        "best": best,
        "good": [steps for steps in losses if losses[steps] < LEAST_LOSS],
        "why": _why(view, choices[best], choices[played]) if loss else None,
        "mattered": bool(loss) or _regret(worths, played) < _NOTABLY_FEWER,
        "choices": list(choices.values()),
    }
    gain = max(shares[played] - median_low(shares.values()), 0)
    return Judgement(loss, gain, {"move": note, "crypt": None, "run": None})


def sound_move(options: Options, view: View, random: Random) -> int:
    """The best for the match, then for diamonds."""
    shares, worths = _beliefs(Sight.of(options, view), payoffs_of(options, view))[0]
    return max(shares, key=lambda steps: (round(shares[steps], 2), round(worths[steps], 1), random.random()))


@lru_cache(maxsize=256)
def _beliefs(sight: Sight, payoffs: Payoffs) -> list[tuple[Values, Values]]:
    """Each move's added share and its diamonds: against either kind of Crypt, a shuffler, and an expert."""
    by_measure = [
        values_by_belief(sight, each) for each in (tuple(p - payoffs[0] for p in payoffs), DIAMONDS)
    ]
    shares, worths = ([blended(*found), found[0], found[1] or found[0]] for found in by_measure)
    return list(zip(shares, worths, strict=True))


def _regret(values: Values, steps: int) -> float:
    return max(values.values()) - values[steps]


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
