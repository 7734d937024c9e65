"""Weighs the Crypt's path, reveals and aim. A bluff loses nothing if it does as well as par on average."""

from random import Random

from facedown.engine.cards import Suit
from facedown.engine.review import DIGITS, LEAST_LOSS, Judgement
from facedown.games.yukatan_jack import cards, odds, throw
from facedown.games.yukatan_jack.bots import hard
from facedown.games.yukatan_jack.bots.player import Sight, suits_for
from facedown.games.yukatan_jack.judge.outlook import (
    after_reveal,
    after_trap,
    outlook,
    payoffs_of,
    usual_reveal,
)
from facedown.games.yukatan_jack.odds import SURVIVES, Odds, worth
from facedown.games.yukatan_jack.path import DIAMOND, TRAP, kinds
from facedown.games.yukatan_jack.throw.kill_rates import FAIR, kill_rate
from facedown.games.yukatan_jack.wire import Aim, CryptNote, Note, Options, View, Worths

_MOST_DRAWS = 100  # about half of the plans are sound at any score


def weigh_path(options: Options, view: View, suits: list[Suit]) -> Judgement[Note]:
    after, par = _after_path(options, view, suits), outlook(options, view)
    given = _given(options, view, after, par)
    if given < LEAST_LOSS:
        return Judgement(gain=max(-given, 0))
    path = "".join(suits) + _last(view)
    better = sound_path(options, view, Random(0))
    return _mistake(
        given,
        {
            "kind": "arrange",
            "better": better,
            "path": path,
            "route": odds.best_route(path),
            **_worths(after, par),
        },
    )


def sound_path(options: Options, view: View, random: Random) -> list[Suit]:
    for _ in range(_MOST_DRAWS):
        layout = hard.lay(options.reveals, kinds(_last(view)), random)
        suits = suits_for(layout, cards.suits(cards.to_arrange(_last(view))), random)
        if _given(options, view, _after_path(options, view, suits), outlook(options, view)) < LEAST_LOSS:
            break
    return suits


def _after_path(options: Options, view: View, suits: list[Suit]) -> Odds:
    sight = Sight.of(options, view)._replace(known=kinds([*suits, _last(view)]))
    return after_reveal(sight, usual_reveal(sight))


def _last(view: View) -> str:
    return view["path"][-1]["suit"] or ""


def weigh_reveal(options: Options, view: View, spaces: list[int]) -> Judgement[Note]:
    sight = Sight.of(options, view)
    after, par = after_reveal(sight, spaces), outlook(options, view)
    given = _given(options, view, after, par)
    if given < LEAST_LOSS:
        return Judgement(gain=max(-given, 0))
    better = usual_reveal(sight)
    helpful = [space for space in sorted(spaces) if space in view["reach"] and space not in better]
    diamonds, traps = (
        [space for space in helpful if sight.known[space - 1] == kind] for kind in (DIAMOND, TRAP)
    )
    return _mistake(
        given,
        {
            "kind": "reveal",
            "better": better,
            "why": "shows_diamond" if diamonds else "warns" if traps else "tells_more",
            "spaces": diamonds or traps or sorted(spaces),
            **_worths(after, par),
        },
    )


def sound_reveal(options: Options, view: View) -> list[int]:
    return usual_reveal(Sight.of(options, view))


def weigh_throw(options: Options, view: View, aim: Aim | None) -> Judgement[Note]:
    """A fair aim loses nothing, and "throw for me" is one, since not everyone can aim."""
    kind, kills = throw.missile(options), kill_rate(throw.missile(options), aim)
    given = (1 - SURVIVES - kills) * at_stake(options, view)
    if kills >= FAIR or given < LEAST_LOSS:
        return Judgement(gain=max(-given, 0))
    best = kill_rate(kind, throw.best_aim(options))
    return _mistake(
        given, {"kind": "throw", "prompt": throw.prompt(options), "kills": kills, "best_kills": best}
    )


def at_stake(options: Options, view: View) -> float:
    """The share that Jack loses if the trap that he stands on kills him."""
    payoffs = payoffs_of(options, view)
    return worth(after_trap(Sight.of(options, view)), payoffs) - payoffs[0]


def _given(options: Options, view: View, after: Odds, par: Odds) -> float:
    payoffs = payoffs_of(options, view)
    return worth(after, payoffs) - worth(par, payoffs)


def _worths(after: Odds, par: Odds) -> Worths:
    return {"worth": round(worth(after), DIGITS), "par": round(worth(par), DIGITS)}


def _mistake(loss: float, note: CryptNote) -> Judgement[Note]:
    return Judgement(loss, note={"move": None, "crypt": note, "run": None})
