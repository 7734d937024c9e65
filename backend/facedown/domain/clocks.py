"""A match's clocks, in play time. None runs until the match has begun."""

from facedown.domain.models import Match
from facedown.engine.types import SEATS, Seat


def left(match: Match, now: float) -> tuple[float, float] | None:
    if match.clocks is None:
        return None
    spent = max(now - match.ticked_at, 0) if match.running else 0
    first, second = match.clocks
    return max(first - spent * match.waiting[0], 0), max(second - spent * match.waiting[1], 0)


def deadline(match: Match | None) -> float | None:
    """When the first running clock runs out."""
    if match is None or match.clocks is None or not match.running:
        return None
    return match.ticked_at + min(match.clocks[seat] for seat in SEATS if match.waiting[seat])


def first_out(match: Match) -> Seat | None:
    """Whose clock that is: None if both run out together."""
    assert match.clocks
    if not all(match.waiting):
        return 0 if match.waiting[0] else 1
    first, second = match.clocks
    return None if first == second else 0 if first < second else 1


def time_to_begin(match: Match, now: float) -> float | None:
    """The seconds until a pairing that has not begun is forfeited."""
    return None if match.deadline is None or match.begun or match.result else max(match.deadline - now, 0)
