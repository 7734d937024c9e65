"""Commands for what two players do between matches: review one, and agree on the next room."""

from facedown.domain.errors import Refusal
from facedown.domain.events import Change, NextRoomChanged, OfferMade, PositionShown, ReviewersChanged
from facedown.domain.models import NextRoom, Showing
from facedown.domain.referee import Referee
from facedown.engine.types import Seat


def show(showing: Showing, referee: Referee) -> Change:
    return referee.change(referee.room._replace(showing=showing), [PositionShown(showing)])


def set_reviewing(seat: Seat, value: bool, referee: Referee) -> Change | None:
    room, (first, second) = referee.room, referee.room.reviewing
    if room.reviewing[seat] == value:
        return None
    return referee.change(
        room._replace(reviewing=(first, value) if seat else (value, second)), [ReviewersChanged()]
    )


def propose(code: str, seat: Seat, referee: Referee) -> Change:
    """It replaces any earlier proposal, and any offer of a rematch."""
    room = referee.room
    if not (room.match and room.match.result):
        raise Refusal("illegal", "Another table can be offered only once a match is over.", "match_in_play")
    return referee.change(
        room._replace(next=NextRoom(code, seat), rematch_offer=None), [OfferMade("rematch", seat)]
    )


def accept(code: str, referee: Referee) -> Change:
    proposed = referee.room.next
    if proposed is None or proposed.code != code:
        raise Refusal("stale", "That table is no longer on offer.", "offer_gone")
    return referee.change(referee.room._replace(next=proposed._replace(taken=True)), [NextRoomChanged()])


def decline(referee: Referee, code: str | None = None) -> Change | None:
    """With a code, only if that is the room on offer."""
    proposed = referee.room.next
    if proposed is None or proposed.taken or code not in (None, proposed.code):
        return None
    return referee.change(referee.room._replace(next=None), [NextRoomChanged()])
