"""What a client sends on a room's socket."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from facedown.domain.models import Offer
from facedown.protocol.parsing import strict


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
    offer: Offer


@strict
class Signal(TypedDict):
    type: Literal["resign", "draw", "rematch", "claim", "ping"]


ClientMessage = Annotated[Hello | Act | Chat | Decline | Signal, Field(discriminator="type")]
