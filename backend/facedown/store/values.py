"""What goes into the store and comes out of it. All of it is immutable."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from facedown.engine.bots import Level
from facedown.engine.types import Result, Score, Seat
from facedown.store.snapshot import Snapshot


class Player(NamedTuple):
    id: str
    name: str


class Occupant(NamedTuple):
    """Whoever holds a seat: a player or a bot."""

    player_id: str | None
    name: str
    bot: Level | None = None

    @classmethod
    def of(cls, player_id: str | None, name: str | None, bot: Level | None) -> "Occupant":
        return cls(player_id, name or f"Computer ({bot})", bot)


class TimeControl(NamedTuple):
    seconds: float
    increment: float


class Match(NamedTuple):
    id: str
    number: int  # within its room, from 1
    rules_version: int
    seed: bytes
    version: int
    acts: tuple[int, int]  # how many prompts each seat has answered
    waiting: tuple[bool, bool]
    clocks: tuple[float, float] | None  # as they stood at `ticked_at`
    ticked_at: float
    result: Result | None


class Room(NamedTuple):
    code: str
    game: str
    options: dict[str, Any]
    clock: TimeControl | None
    pace: Literal["live", "slow"]
    seats: tuple[Occupant, Occupant | None]
    revision: int = 0
    match: Match | None = None
    draw_offer: Seat | None = None
    rematch_offer: Seat | None = None
    winners: tuple[Seat | None, ...] = ()  # of its finished matches


class Step(NamedTuple):
    """The action and the events are JSON."""

    version: int
    seat: Seat | None
    action: str | None
    events: str
    snapshot: Snapshot


class ChatLine(NamedTuple):
    seat: Seat
    text: str


class Presence(NamedTuple):
    online: tuple[bool, bool] = (False, False)
    watchers: int = 0

    def plus(self, more: "Presence") -> "Presence":
        online = (self.online[0] or more.online[0], self.online[1] or more.online[1])
        return Presence(online, self.watchers + more.watchers)


NOBODY = Presence()


class Change(NamedTuple):
    """A room's next revision, and the rows that come with it. It commits whole, or not at all."""

    room: Room
    due_at: float | None
    step: Step | None = None
    scores: Sequence[Score] = ()
    chat: ChatLine | None = None
