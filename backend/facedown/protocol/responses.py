"""What the HTTP routes answer. Lists of two are in seat order, and times are Unix seconds."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from facedown.domain.errors import ErrorCode
from facedown.domain.models import Offer, Pace
from facedown.engine.bots import Level
from facedown.engine.record import Origin
from facedown.engine.review import ReplayStep, Review
from facedown.engine.types import Result, Seat


class Problem(TypedDict):
    code: ErrorCode
    message: str  # in English
    reason: str | None  # the cause, where the code does not say it
    values: dict[str, str | int]  # for a sentence about the reason


class GameInfo(TypedDict):
    key: str
    name: str
    options: dict[str, Any]  # a JSON Schema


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
    has_clubs: bool
    max_name_length: int
    max_chat_length: int
    private: bool  # whether a new player needs the passphrase, or an invitation
    may_invite: bool  # false until the player has given the passphrase
    banned: bool
    home_url: str  # to make links with
    reach: Literal["machine", "others", "tunnel"]  # who can open them; a tunnel's address is a passing one
    version: str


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
    waiting: list[bool]
    clocks: list[float] | None
    offer: Offer | None  # that the opponent has made
    unread: int  # the opponent's chat lines
    practice: bool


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


class Dossier(TypedDict):
    """Habits in one game, from the latest `matches`, which are at most `window`."""

    game: str
    matches: int
    window: int
    mine: Any
    theirs: Any  # null in a dossier on myself alone


class Recovery(TypedDict):
    secret: str
    url: str  # the home page, with `#transfer=SECRET`: a browser sends no fragment to a server


class Transfer(Recovery):
    expires_in: float


class MatchHeading(TypedDict):
    id: str
    game: str
    options: dict[str, Any]
    names: list[str]
    bots: NotRequired[list[Level | None]]  # the computer's level by seat, only if it plays
    declared_bots: NotRequired[list[bool]]  # only if one is
    commitment: str


class MatchInfo(MatchHeading):
    result: Result | None
    record: dict[str, Any] | None


class Replay(MatchHeading):
    seed: str
    result: Result
    practice: list[Origin] | None  # empty in a practice room's rematch, which has a deal of its own
    steps: list[ReplayStep[Any, Any, Any]]  # by version, from 0


class ReviewProgress(TypedDict):
    progress: float  # from 0 to 1
    review: Review | None


class Attempted(TypedDict):
    prompt: Any
    events: list[Any]


class PushKey(TypedDict):
    key: str  # the server's VAPID public key, in base64url


class Subscribed(TypedDict):
    endpoint: str


class LessonStep(TypedDict):
    view: Any
    events: list[Any]
    waiting: list[bool]


class LessonExercise(TypedDict):
    key: str
    start: LessonStep
    prompt: Any
    answer: Any


class LessonInfo(TypedDict):
    options: dict[str, Any]
    exercises: list[LessonExercise]


class LessonTried(TypedDict):
    """`mistake` is null for a right action. `steps` has that action's, and then the opponent's."""

    mistake: str | None
    steps: list[LessonStep]
