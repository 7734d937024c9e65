"""A topic names something to read again, and carries none of it. So no secret travels on the bus."""

from collections.abc import Iterable
from typing import NamedTuple


class Topic(NamedTuple):
    kind: str
    key: str = ""


# The core's kinds. A feature names its own.
ROOM = "room"  # by code
PLAYER = "player"  # by id: their name, their devices or a ban
ROOM_LIST = "room_list"  # by the id of the player whose list it is
CALLS = "calls"  # by the id of a player who may be wanted at a table, or no longer

# Play time has stood still, so every deadline is now at a later date.
DOWNTIME = Topic("downtime")
# For when topics may have been lost.
EVERYTHING = Topic("everything")


def notice_of(sender: str, topics: Iterable[Topic]) -> str:
    """Topics as they travel between processes."""
    return " ".join([sender, *map(":".join, topics)])


def read_notice(notice: str) -> tuple[str, list[Topic]]:
    sender, *words = notice.split(" ")
    return sender, [Topic(*word.split(":", 1)) for word in words]
