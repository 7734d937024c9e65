"""Whether a player is wanted at a table now. Pages and alerts both say what this says."""

from typing import Literal, NamedTuple

from facedown.domain import clocks
from facedown.domain.attendance import Attendance
from facedown.domain.models import Room
from facedown.engine.types import Seat, other

# A match has been dealt; the opponent is at its table; or the player has left it in play.
CallKind = Literal["ready", "waiting", "away"]


class Call(NamedTuple):
    kind: CallKind
    seconds: float | None  # until the opponent can win without playing


def call_for(room: Room, attendance: Attendance, seat: Seat, now: float) -> Call | None:
    match = room.match
    if match is None or match.result or room.bot_seat is not None:
        return None
    if match.begun:
        left = attendance.countdown(seat, now)
        return Call("away", left) if left is not None and attendance.total.online[other(seat)] else None
    live, seen, left = room.pace == "live", match.seen[seat], clocks.time_to_begin(match, now)
    if seen and not live:
        return None
    # A seat that seems present is called too, since its link may be dead.
    if attendance.present[other(seat)]:
        return Call("waiting", left)
    if left is None:
        return Call("ready", None) if live and not seen else None
    return None if attendance.present[seat] and not match.seen[other(seat)] else Call("ready", left)
