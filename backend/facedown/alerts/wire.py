"""What is asked and told about alerts."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from facedown.protocol.parsing import strict


@strict
class PushKeys(TypedDict):
    p256dh: str
    auth: str


@strict
class NewSubscription(TypedDict):
    """A browser's PushSubscription."""

    endpoint: Annotated[str, Field(max_length=2048)]
    keys: PushKeys


@strict
class AlertSwitch(TypedDict):
    on: bool


class PushKey(TypedDict):
    key: str  # the server's VAPID public key, in base64url


class Subscribed(TypedDict):
    endpoint: str
