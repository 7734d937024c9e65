"""What clients send: socket messages and HTTP bodies."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from facedown.engine.bots import Level
from facedown.matches.messages import Pace

strict = with_config(ConfigDict(strict=True, allow_inf_nan=False))

DAY = 24 * 60 * 60


@strict
class Hello(TypedDict):
    type: Literal["hello"]
    token: NotRequired[str | None]
    history: NotRequired[bool]


@strict
class Act(TypedDict):
    type: Literal["act"]
    prompt: str
    action: Any


@strict
class Chat(TypedDict):
    type: Literal["chat"]
    text: str


@strict
class Decline(TypedDict):
    """Turns down the other player's offer, or takes back your own."""

    type: Literal["decline"]
    offer: Literal["draw", "rematch"]


@strict
class Signal(TypedDict):
    type: Literal["resign", "draw", "rematch", "claim", "ping"]


ClientMessage = Annotated[Hello | Act | Chat | Decline | Signal, Field(discriminator="type")]


@strict
class Naming(TypedDict):
    name: str


@strict
class NewClock(TypedDict):
    seconds: Annotated[float, Field(ge=10, le=30 * DAY)]
    increment: NotRequired[Annotated[float, Field(ge=0, le=30 * DAY)]]


@strict
class NewRoom(TypedDict):
    game: str
    options: NotRequired[dict[str, Any] | None]
    bot: NotRequired[Level | None]
    clock: NotRequired[NewClock | None]
    pace: NotRequired[Pace]


@strict
class Redemption(TypedDict):
    secret: str


@strict
class Attempt(TypedDict):
    """Without an action, it only asks for the prompt."""

    options: NotRequired[dict[str, Any] | None]
    action: NotRequired[Any]
