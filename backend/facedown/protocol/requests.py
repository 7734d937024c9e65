"""The bodies of HTTP requests."""

from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from facedown.domain.models import Pace, PracticeSource
from facedown.engine.bots import Level
from facedown.protocol.parsing import strict

DAY = 24 * 60 * 60


@strict
class Naming(TypedDict):
    name: str


@strict
class NewPlayer(Naming):
    """A private server needs its passphrase, or the code of a club or of a room with a free seat."""

    passphrase: NotRequired[str | None]
    invitation: NotRequired[str | None]
    bot: NotRequired[bool]


@strict
class GivenPassphrase(TypedDict):
    passphrase: str


@strict
class NewClock(TypedDict):
    seconds: Annotated[float, Field(ge=10, le=30 * DAY)]
    increment: NotRequired[Annotated[float, Field(ge=0, le=30 * DAY)]]


class _Choices(TypedDict):
    options: NotRequired[dict[str, Any] | None]
    clock: NotRequired[NewClock | None]
    pace: NotRequired[Pace]


@strict
class NewTerms(_Choices):
    game: str


_From = TypedDict("_From", {"from": NotRequired[PracticeSource | None]})


@strict
class NewRoom(_Choices, _From):
    game: NotRequired[str]  # only practice can do without
    bot: NotRequired[Level | None]
    first_to: NotRequired[Annotated[int, Field(ge=1, le=99)] | None]
    follows: NotRequired[str | None]  # the code of a room of mine, whose other player is offered this one


@strict
class Redemption(TypedDict):
    secret: str


@strict
class NewRecoveryRequest(TypedDict, total=False):
    """A room's code and a seat, or a club's code and a member's id."""

    room: str
    seat: Annotated[int, Field(ge=0, le=1)]
    club: str
    player: str


@strict
class SignIn(TypedDict, total=False):
    """One of: a token, a link's secret, the id of a player that this browser was, or a new player's name."""

    token: str
    secret: str
    player: str
    name: str
