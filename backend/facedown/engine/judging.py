"""Reviews a finished match: a verdict on each step, and what they add up to."""

from collections.abc import Sequence
from typing import Any, Literal

from facedown.engine.ending import is_ending
from facedown.engine.game import AnyGame
from facedown.engine.review import (
    DIGITS,
    EVEN,
    AnyStep,
    Judgement,
    Parts,
    Review,
    SeatSummary,
    Swing,
    Verdict,
    clamp_share,
    share_of,
)
from facedown.engine.types import SEATS, BaseOptions, Seat

FORMAT = 3  # raise it when a review's content changes, so that stored reviews are recomputed

_WORST = 5  # how many of each seat's worst decisions are listed
_LEAST_NAMED = 0.01  # the smallest loss or gain that the summary lists
_SWINGS = 3  # how many turning points are listed for mistakes, and for chance and secrets together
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
    judged: Judgement[Any] = Judgement(
        chance=standing - clamp_share(game.prior(options)) if step["action"] is None else 0
    )
    loss = gain = 0.0
    if seat is not None and not is_ending(step["action"]):
        judged, had = game.judge(options, steps, before, standing), share_of(seat, before)
        loss = _round(min(judged.loss, had))
        gain = 0 if loss or share_of(seat, standing) < had else _round(judged.gain)
    luck = _round(standing - before + (-loss if seat else loss))
    chance, hidden = _round(judged.chance), _round(judged.hidden)
    return {
        "standing": standing,
        "loss": loss,
        "luck": luck,
        "parts": {"chance": chance, "hidden": hidden, "rest": _round(luck - chance - hidden)},
        "gain": gain,
        "note": dump_note(game, judged),
    }


def dump_note(game: AnyGame, judged: Judgement[Any]) -> Any:
    return judged.note and game.note_type.dump_python(judged.note, mode="json", warnings="error")


def standing_after(game: AnyGame, options: BaseOptions, step: AnyStep) -> float:
    for event in step["events"]:
        if event["kind"] == "ended":
            return EVEN if event["winner"] is None else float(event["winner"] == 0)
    return clamp_share(game.standing(options, step["open"]))


def summarize(
    verdicts: list[Verdict[Any]], movers: Sequence[Seat | None], *, cut_short: bool, first: int = 0
) -> Review:
    """`cut_short` leaves the last step out, since a resignation or the like is not luck.

    A practice match's own steps begin at `first`, and those before it were somebody else's.
    """
    played = dict(enumerate(verdicts[first : -1 if cut_short else None], first))
    swings = _swings(played, movers)
    return {
        "verdicts": verdicts,
        "turning_points": [swing["version"] for swing in swings],
        "swings": swings,
        "seats": [_seat_summary(seat, played, movers) for seat in SEATS],
    }


def _swings(verdicts: dict[int, Verdict[Any]], movers: Sequence[Seat | None]) -> list[Swing]:
    """What the review can't explain is no turning point."""
    mistakes = _largest({version: each["loss"] for version, each in verdicts.items()}, _SWINGS, _LEAST_SWING)
    swings: list[Swing] = [
        {"version": version, "cause": "mistake", "seat": seat, "size": verdicts[version]["loss"]}
        for version in mistakes
        if (seat := movers[version]) is not None
    ]
    others = {
        version: _swing(version, each["parts"])
        for version, each in verdicts.items()
        if version not in mistakes
    }
    sizes = {version: swing["size"] for version, swing in others.items()}
    swings += [others[version] for version in _largest(sizes, _SWINGS, _LEAST_SWING)]
    return sorted(swings, key=lambda swing: swing["version"])


def _swing(version: int, parts: Parts) -> Swing:
    by_chance = abs(parts["chance"]) >= abs(parts["hidden"])
    size = parts["chance"] if by_chance else parts["hidden"]
    return {
        "version": version,
        "cause": "luck" if by_chance else "hidden",
        "seat": SEATS[size < 0],
        "size": abs(size),
    }


def _seat_summary(
    seat: Seat, verdicts: dict[int, Verdict[Any]], movers: Sequence[Seat | None]
) -> SeatSummary:
    own = {version: verdict for version, verdict in verdicts.items() if movers[version] == seat}
    best = _largest({version: verdict["gain"] for version, verdict in own.items()}, 1, _LEAST_NAMED)

    def total(part: Literal["chance", "hidden", "rest"]) -> float:
        return _round(sum(verdict["parts"][part] for verdict in verdicts.values()) * (-1 if seat else 1))

    return {
        "best": best[0] if best else None,
        "worst": _largest(
            {version: verdict["loss"] for version, verdict in own.items()}, _WORST, _LEAST_NAMED
        ),
        "loss": _round(sum(verdict["loss"] for verdict in own.values())),
        "luck": _round(total("chance") + total("hidden") + total("rest")),
        "parts": {"chance": total("chance"), "hidden": total("hidden"), "rest": total("rest")},
    }


def _largest(sizes: dict[int, float], count: int, least: float) -> list[int]:
    """The versions with the largest sizes, largest first."""
    ranked = sorted(sizes, key=lambda version: -sizes[version])
    return [version for version in ranked[:count] if sizes[version] >= least]


def _round(share: float) -> float:
    return round(share, DIGITS) + 0.0  # never -0.0
