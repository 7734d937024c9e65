"""Reviews a finished match: a verdict on each step, and what they add up to."""

from collections.abc import Sequence
from typing import Any

from facedown.engine.ending import is_ending
from facedown.engine.game import AnyGame
from facedown.engine.review import (
    DIGITS,
    EVEN,
    AnyStep,
    Judgement,
    Review,
    SeatSummary,
    Swing,
    Verdict,
    clamp_share,
    share_of,
)
from facedown.engine.types import SEATS, BaseOptions, Seat

FORMAT = 2  # raise it when a review's content changes, so that stored reviews are recomputed

_WORST = 5  # how many of each seat's worst decisions are listed
_LEAST_NAMED = 0.01  # the smallest loss or gain that the summary lists
_SWINGS = 3  # how many turning points are listed for each cause: mistakes, and luck
_LEAST_SWING = 0.05


def replay_step(game: AnyGame, seat: Seat | None, action: Any, events: list[Any], state: Any) -> AnyStep:
    """A step as a server would have stored it, for a match played without one."""
    views = [game.view(state, viewer) for viewer in SEATS]
    return {"seat": seat, "action": action, "events": events, "views": views, "open": game.open_view(state)}


def first_needed(game: AnyGame, version: int, events: list[Any]) -> int:
    """The earliest version that `judge_step` needs in order to judge `version`."""
    return max(0, version - game.look_back(events))


def judge_step(game: AnyGame, options: BaseOptions, steps: Sequence[AnyStep], before: float) -> Verdict[Any]:
    """The verdict on the last of `steps`. `before` is the standing before it."""
    step = steps[-1]
    seat, standing = step["seat"], standing_after(game, options, step)
    if seat is None or is_ending(step["action"]):
        return {"standing": standing, "loss": 0, "luck": _round(standing - before), "gain": 0, "note": None}
    had = share_of(seat, before)
    judged: Judgement[Any] = game.judge(options, steps, _round(had - share_of(seat, standing)))
    loss = _round(min(judged.loss, had))
    return {
        "standing": standing,
        "loss": loss,
        "luck": _round(standing - before + (-loss if seat else loss)),
        "gain": 0 if loss else _round(judged.gain),
        "note": judged.note and game.note_type.dump_python(judged.note, mode="json", warnings="error"),
    }


def standing_after(game: AnyGame, options: BaseOptions, step: AnyStep) -> float:
    for event in step["events"]:
        if event["kind"] == "ended":
            return EVEN if event["winner"] is None else float(event["winner"] == 0)
    return clamp_share(game.standing(options, step["open"]))


def summarize(verdicts: list[Verdict[Any]], movers: Sequence[Seat | None], *, cut_short: bool) -> Review:
    """`cut_short` leaves the last step out of the totals, since a resignation or the like is not luck."""
    played = verdicts[:-1] if cut_short else verdicts
    swings = _swings(played, movers)
    return {
        "verdicts": verdicts,
        "turning_points": [swing["version"] for swing in swings],
        "swings": swings,
        "seats": [_seat_summary(seat, played, movers) for seat in SEATS],
    }


def _swings(verdicts: list[Verdict[Any]], movers: Sequence[Seat | None]) -> list[Swing]:
    mistakes = _largest(
        {version: each["loss"] for version, each in enumerate(verdicts)}, _SWINGS, _LEAST_SWING
    )
    lucks = {version: abs(each["luck"]) for version, each in enumerate(verdicts) if version not in mistakes}
    swings: list[Swing] = [
        {"version": version, "cause": "mistake", "seat": seat, "size": verdicts[version]["loss"]}
        for version in mistakes
        if (seat := movers[version]) is not None
    ]
    for version in _largest(lucks, _SWINGS, _LEAST_SWING):
        lucky = SEATS[verdicts[version]["luck"] < 0]
        swings.append({"version": version, "cause": "luck", "seat": lucky, "size": lucks[version]})
    return sorted(swings, key=lambda swing: swing["version"])


def _seat_summary(seat: Seat, verdicts: list[Verdict[Any]], movers: Sequence[Seat | None]) -> SeatSummary:
    own = {version: verdict for version, verdict in enumerate(verdicts) if movers[version] == seat}
    best = _largest({version: verdict["gain"] for version, verdict in own.items()}, 1, _LEAST_NAMED)
    luck = sum(verdict["luck"] for verdict in verdicts)
    return {
        "best": best[0] if best else None,
        "worst": _largest(
            {version: verdict["loss"] for version, verdict in own.items()}, _WORST, _LEAST_NAMED
        ),
        "loss": _round(sum(verdict["loss"] for verdict in own.values())),
        "luck": _round(-luck if seat else luck),
    }


def _largest(sizes: dict[int, float], count: int, least: float) -> list[int]:
    """The versions with the largest sizes, largest first."""
    ranked = sorted(sizes, key=lambda version: -sizes[version])
    return [version for version in ranked[:count] if sizes[version] >= least]


def _round(share: float) -> float:
    return round(share, DIGITS) + 0.0  # never -0.0
