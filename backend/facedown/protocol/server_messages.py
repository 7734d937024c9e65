"""What the server sends on a socket. Lists of two are in seat order."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from facedown.domain.calls import CallKind
from facedown.domain.models import Clock, Pace, PracticeSource, Showing
from facedown.engine.types import Result, Seat
from facedown.protocol.responses import MyRoom, Named, Problem


class Seated(Named):
    online: bool


class Offers(TypedDict):
    draw: Seat | None
    rematch: Seat | None


class Series(TypedDict):
    """The room's finished matches, but for aborts and forfeits."""

    wins: list[int]
    draws: int
    first_to: NotRequired[int]  # only in a room that was opened with it
    winner: NotRequired[Seat | None]  # likewise: the seat that has that many wins


class Proposal(TypedDict):
    code: str
    seat: Seat  # the proposer's, in this room


class RoomInfo(TypedDict):
    code: str
    game: str
    options: dict[str, Any]
    you: Seat | None
    seats: list[Seated | None]
    match: str | None
    offers: Offers
    clock: Clock | None
    pace: Pace
    practice: PracticeSource | None
    club: str | None  # its id, which is not its code
    watchers: int
    series: Series
    showing: Showing | None
    reviewing: list[bool]  # whether each seat last said that it has the review open
    next: Proposal | None  # the room that is to follow this one
    next_taken: bool  # whether the other player has joined it
    follows: str | None  # the code of the room before
    commitment: str | None
    seen: list[bool]
    begun: bool  # until then, no clock or countdown runs
    present: list[bool] | None  # while the match has neither begun nor ended
    deadline_in: float | None  # the seconds until a pairing that has not begun is forfeited
    may_call_off: list[bool]  # whether each seat's `claim` would abort the match
    claim_after: float  # how long a player may be away from a live match
    claim_in: list[float | None]  # for a seat that is away, the seconds until the other may claim the win


class RoomMessage(RoomInfo):
    type: Literal["room"]
    build: str  # of the page; a tab that runs another one reloads itself


class StateMessage(TypedDict):
    type: Literal["state"]
    match: str
    version: int
    view: Any
    prompt: Any
    events: list[Any]
    result: Result | None
    clocks: list[float] | None
    waiting: list[bool]  # who has a prompt, and so whose clock runs


class ChatMessage(TypedDict):
    type: Literal["chat"]
    seat: Seat
    name: str
    text: str
    phrase: NotRequired[str]  # of a quick phrase, whose English is in `text`
    number: int  # rises within a room


class ShowingMessage(Showing):
    type: Literal["showing"]


class HintMessage(TypedDict):
    type: Literal["hint"]
    prompt: str
    action: Any


class ErasedMessage(TypedDict):
    """That seat's player has erased their chat lines."""

    type: Literal["erased"]
    seat: Seat


class MissedView(TypedDict):
    version: int
    view: Any


class HistoryMessage(TypedDict):
    """Between `room` and the first `state`, for a `hello` that asked for it."""

    type: Literal["history"]
    events: list[list[Any]]  # of the current match, by version
    chat: list[ChatMessage]
    read_chat: int | None  # the number of the last line that this player has read
    missed: list[MissedView]  # from the last version that they followed, to the one before the current


class RoomsMessage(TypedDict):
    """On a player's own socket."""

    type: Literal["rooms"]
    rooms: list[MyRoom]


class MyCall(TypedDict):
    """A table at which I am wanted now."""

    code: str
    game: str
    match: str
    opponent: Named
    pace: Pace
    club: str | None
    seen: bool  # by me
    kind: CallKind
    seconds: float | None  # until the opponent can win without playing


class CallsMessage(TypedDict):
    type: Literal["calls"]
    calls: list[MyCall]  # the most urgent first


class ErrorMessage(Problem):
    type: Literal["error"]
    id: NotRequired[str]  # of the message that caused it


class AckMessage(TypedDict):
    """The effect of the message with this id is on disk."""

    type: Literal["ack"]
    id: str


class DowntimeMessage(TypedDict):
    """The server stood still for so many seconds, and charged them to nobody."""

    type: Literal["downtime"]
    seconds: float
    clocks: list[float] | None


class PongMessage(TypedDict):
    type: Literal["pong"]


# A feature's own sockets have further messages, in its wire.py.
ServerMessage = (
    RoomMessage
    | StateMessage
    | ChatMessage
    | HistoryMessage
    | ShowingMessage
    | HintMessage
    | ErasedMessage
    | RoomsMessage
    | CallsMessage
    | ErrorMessage
    | AckMessage
    | DowntimeMessage
    | PongMessage
)
