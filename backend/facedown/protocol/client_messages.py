"""What a client sends on a socket."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from facedown.domain.chat import Phrase
from facedown.domain.models import Offer
from facedown.protocol.parsing import strict

LONGEST_ID = 64
MessageId = Annotated[str, Field(max_length=LONGEST_ID)]


@strict
class Hello(TypedDict):
    type: Literal["hello"]
    token: NotRequired[str | None]
    history: NotRequired[bool]
    looking: NotRequired[bool]
    show: NotRequired[dict[str, Any]]  # on a feature's socket: which part of it to send
    calls: NotRequired[bool]  # on a room's socket: also send what `/ws/me/calls` would


@strict
class Ping(TypedDict):
    type: Literal["ping"]


@strict
class Looking(TypedDict):
    """Whether a person is attending this socket's page."""

    type: Literal["looking"]
    value: bool
    idle: NotRequired[Annotated[float, Field(ge=0)] | None]  # with false: seconds since their last input
    id: NotRequired[MessageId | None]


@strict
class Read(TypedDict):
    """How far the player has followed: to a `version` of a `match`, and to the `chat` line of that number."""

    type: Literal["read"]
    match: NotRequired[str | None]
    version: NotRequired[Annotated[int, Field(ge=0)] | None]
    chat: NotRequired[Annotated[int, Field(ge=0)] | None]
    id: NotRequired[MessageId | None]


class _Command(TypedDict):
    """With an `id`, it is acknowledged and takes effect once. It is stale in another `match` or `version`."""

    id: NotRequired[MessageId | None]
    match: NotRequired[str | None]
    version: NotRequired[int | None]


@strict
class Act(_Command):
    type: Literal["act"]
    prompt: str
    action: Any


@strict
class Chat(_Command):
    """It has a `text`, or the key of a quick `phrase`."""

    type: Literal["chat"]
    text: NotRequired[str]
    phrase: NotRequired[Phrase]


@strict
class SetReviewing(_Command):
    """Whether this player has the room's review open."""

    type: Literal["reviewing"]
    value: bool


@strict
class ShowPosition(TypedDict):
    """Shows the room a position of one of its finished matches. Showing explains the other fields."""

    type: Literal["show"]
    match: str
    version: Annotated[int, Field(ge=0)]
    seen_by: NotRequired[Annotated[int, Field(ge=0, le=1)]]
    choice: NotRequired[bool]
    point: NotRequired[Annotated[str, Field(pattern=r"^[A-Za-z0-9]{1,8}$")]]
    id: NotRequired[MessageId | None]


@strict
class Agree(_Command):
    """Offers, or accepts the other player's offer. With `accept`, it never offers."""

    type: Offer
    accept: NotRequired[bool]


@strict
class Decline(_Command):
    """Turns down the other player's offer, or takes back your own."""

    type: Literal["decline"]
    offer: Literal[Offer, "next"]


@strict
class End(_Command):
    type: Literal["resign", "claim"]


@strict
class Hint(_Command):
    type: Literal["hint"]


RoomCommand = Act | Chat | Agree | Decline | End | SetReviewing
SubscriberMessage = Looking | Read | Hint | ShowPosition | RoomCommand
ClientMessage = Annotated[Hello | Ping | SubscriberMessage, Field(discriminator="type")]
