"""Domain events: what happened to a room. The store writes rows for them, and sockets are told of them.

They may hold secrets, unlike a game's own events, which are a public part of each step.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from facedown.domain.models import ChatLine, Match, Occupant, Offer, Receipt, Room, Showing, Step
from facedown.domain.position import Position
from facedown.engine.record import Origin
from facedown.engine.types import SEATS, Result, Score, Seat


@dataclass(frozen=True, slots=True)
class RoomOpened:
    idempotency_key: str | None = None


@dataclass(frozen=True, slots=True)
class SeatTaken:
    seat: Seat
    occupant: Occupant


@dataclass(frozen=True, slots=True)
class MatchStarted:
    match: Match
    origins: Sequence[Origin] = ()  # of a practice match, whose earlier steps are copies


@dataclass(frozen=True, slots=True)
class MatchSeen:
    seat: Seat


@dataclass(frozen=True, slots=True)
class MatchBegan:
    pass


@dataclass(frozen=True, slots=True)
class StepPlayed:
    """The deal is a step too. `match` and `position` are as the step left them."""

    match: Match
    step: Step
    position: Position
    scores: Sequence[Score] = ()


@dataclass(frozen=True, slots=True)
class TurnBegan:
    """The seat has a prompt, and had none before."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class MatchEnded:
    match: Match
    result: Result


@dataclass(frozen=True, slots=True)
class OfferMade:
    offer: Offer
    seat: Seat


@dataclass(frozen=True, slots=True)
class OfferClosed:
    """It was accepted, declined or taken back, or it lapsed."""

    offer: Offer


@dataclass(frozen=True, slots=True)
class ChatSent:
    line: ChatLine


@dataclass(frozen=True, slots=True)
class ChatErased:
    seat: Seat


@dataclass(frozen=True, slots=True)
class PositionShown:
    showing: Showing


@dataclass(frozen=True, slots=True)
class ReviewersChanged:
    """A player opened or closed the review."""


@dataclass(frozen=True, slots=True)
class NextRoomChanged:
    """The room on offer was taken, declined or taken back."""


@dataclass(frozen=True, slots=True)
class RoomReloaded:
    """The room was read from the database, so names, offers or presence may differ."""


DomainEvent = (
    RoomOpened
    | SeatTaken
    | MatchStarted
    | MatchSeen
    | MatchBegan
    | StepPlayed
    | TurnBegan
    | MatchEnded
    | OfferMade
    | OfferClosed
    | ChatSent
    | ChatErased
    | PositionShown
    | ReviewersChanged
    | NextRoomChanged
    | RoomReloaded
)


class Change(NamedTuple):
    """A room's next revision, and the events that led to it. It commits whole, or not at all."""

    room: Room
    events: Sequence[DomainEvent]
    at: float  # in play time
    due_at: float | None  # in play time: when a server must look at the room, though nobody is in it
    receipt: Receipt | None = None
    looking: tuple[bool, bool] = (False, False)  # by seat: who is known to be looking at the room


def step_events(
    before: Match | None, played: StepPlayed, origins: Sequence[Origin] = ()
) -> list[DomainEvent]:
    """All that one step means, whether it was played here or read from the database."""
    match = played.match
    waited = before.waiting if before and before.id == match.id else None
    events: list[DomainEvent] = [played] if waited else [MatchStarted(match, origins), played]
    events += [TurnBegan(seat) for seat in SEATS if match.waiting[seat] and not (waited and waited[seat])]
    if match.result:
        events.append(MatchEnded(match, match.result))
    return events
