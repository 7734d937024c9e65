"""The endings that no game's rules decide: resignation, agreed draw, time-out, claim, abort and forfeit."""

from typing import Any, Literal

from typing_extensions import TypedDict

from facedown.engine.types import Reason, Result, Seat, other

# The `kind` of such a step's action. Its seat resigned, accepted, ran out of time, claimed or forfeited.
# The step has no seat in an abort, when both clocks run out together, and when both players forfeit.
EndingKind = Literal["resign", "draw", "timeout", "claim", "abort", "forfeit"]

REASONS: dict[EndingKind, Reason] = {
    "resign": "resigned",
    "draw": "agreed",
    "timeout": "time",
    "claim": "abandoned",
    "abort": "aborted",
    "forfeit": "forfeit",
}


class Ended(TypedDict):
    """The last event of every match, whether its rules ended it or a step from outside them."""

    kind: Literal["ended"]
    winner: Seat | None
    reason: Reason


def is_ending(action: Any) -> bool:
    return isinstance(action, dict) and action.get("kind") in tuple(REASONS)


def result_of(kind: EndingKind, seat: Seat | None) -> Result:
    if kind == "draw" or seat is None:
        return {"winner": None, "reason": REASONS[kind]}
    return {"winner": seat if kind == "claim" else other(seat), "reason": REASONS[kind]}


def ended(result: Result) -> Ended:
    return {"kind": "ended", "winner": result["winner"], "reason": result["reason"]}
