"""What the HTTP routes answer. Lists of two are in seat order, and times are Unix seconds."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from facedown.domain.errors import ErrorCode
from facedown.domain.models import Offer, Pace
from facedown.engine.bots import Level
from facedown.engine.types import Result, Seat


class Problem(TypedDict):
    code: ErrorCode
    message: str  # in English
    reason: str | None  # the cause, where the code does not say it
    values: dict[str, str | int]  # for a sentence about the reason


class Player(TypedDict):
    id: str
    name: str


class SignedIn(Player):
    token: str


class Session(TypedDict):
    """Who a browser's cookie says that it is, and the limits that its page must follow."""

    player: Player | None
    former: list[Player]
    has_recovery: bool
    has_clubs: NotRequired[bool]  # absent from a server without clubs
    max_name_length: int
    max_chat_length: int
    private: bool  # whether a new player needs the passphrase, or an invitation
    may_invite: bool  # false until the player has given the passphrase
    banned: bool
    home_url: str  # to make links with
    reach: Literal["machine", "others", "tunnel"]  # who can open them; a tunnel's address is temporary
    version: str
    build: str  # of the page that the server now serves


class RecoveryRequest(TypedDict):
    code: str  # to tell the host
    secret: str  # to redeem, once the host has approved


class DeviceInfo(TypedDict):
    id: str
    label: str | None  # its browser and system, if they are known
    current: bool
    last_seen: float


class Invitation(TypedDict):
    code: str
    url: str


class Joined(TypedDict):
    seat: Seat
    greeting: NotRequired[list[Any]]  # if asked for: the messages that would answer a `hello` with `history`


class Named(TypedDict):
    """Whoever holds a seat."""

    name: str
    bot: Level | None  # the computer's level
    declared_bot: NotRequired[Literal[True]]  # a program that signed in as one


class Opponent(Named):
    id: str  # a player's id, or a bot's level


class MyRoom(TypedDict):
    code: str
    game: str
    your_turn: bool
    seat: Seat
    opponent: Opponent | None
    match: str | None
    result: Result | None
    scores: list[int] | None
    updated_at: float
    pace: Pace
    seen: list[bool]
    begun: bool
    waiting: list[bool]
    clocks: list[float] | None
    offer: Offer | None  # that the opponent has made
    unread: int  # the opponent's chat lines
    practice: bool
    club: str | None  # its id


class PastMatch(TypedDict):
    id: str
    game: str
    seat: Seat
    result: Result
    ended_at: float


class Rivalry(TypedDict):
    """My finished matches against one opponent."""

    opponent: Opponent
    wins: int
    losses: int
    draws: int
    matches: list[PastMatch]  # the latest few


class Recovery(TypedDict):
    secret: str
    url: str  # the home page, with `#transfer=SECRET`: a browser sends no fragment to a server


class Transfer(Recovery):
    expires_in: float
