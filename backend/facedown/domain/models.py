"""Players, rooms, matches and steps. All are immutable."""

from typing import Annotated, Any, Literal, NamedTuple, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from facedown.engine.bots import Level
from facedown.engine.types import SEATS, Result, Seat, other

# In a slow room, being away is normal and no win can be claimed for it.
Pace = Literal["live", "slow"]
Offer = Literal["draw", "rematch"]


class Player(NamedTuple):
    id: str
    name: str
    declared_bot: bool = False  # signed up as a program


class Occupant(NamedTuple):
    """Whoever holds a seat: a player or a bot."""

    player_id: str | None
    name: str
    bot: Level | None = None
    declared_bot: bool = False
    erasures: int = 0  # how often this seat's chat lines have been erased

    @classmethod
    def of(
        cls,
        player_id: str | None,
        name: str | None,
        bot: Level | None,
        declared_bot: bool | None = None,
        erasures: int = 0,
    ) -> "Occupant":
        return cls(player_id, name or f"Computer ({bot})", bot, bool(declared_bot), erasures)

    @classmethod
    def of_player(cls, player: Player) -> "Occupant":
        return cls(player.id, player.name, None, player.declared_bot)

    @property
    def id(self) -> str:
        """A player's id, or a bot's level."""
        return self.player_id or str(self.bot)


class TimeControl(NamedTuple):
    seconds: float
    increment: float


class Clock(TypedDict):
    seconds: float
    increment: float


class Terms(TypedDict):
    """What is played, and how fast."""

    game: str
    options: dict[str, Any]
    clock: Clock | None
    pace: Pace


class Match(NamedTuple):
    id: str
    number: int  # within its room, from 1
    rules_version: int
    seed: bytes
    version: int
    acts: tuple[int, int]  # how many prompts each seat has answered
    waiting: tuple[bool, bool]
    clocks: tuple[float, float] | None  # as they stood at `ticked_at`
    ticked_at: float  # in play time: its beginning or its latest step, whichever was later
    result: Result | None
    seen: tuple[bool, bool]  # whether each seat has been present
    begun: bool
    deadline: float | None = None  # in play time: a pairing that has not begun by then is forfeited
    first_seen: Seat | None = None

    @property
    def running(self) -> bool:
        """Whether its clocks and countdowns run."""
        return self.begun and self.result is None

    def prompt_id(self, seat: Seat) -> str:
        """It changes only when that seat acts, so the other's steps never make it stale."""
        return f"{self.number}.{seat}.{self.acts[seat]}"


class PracticeSource(TypedDict):
    """The version of a finished match that a practice room goes on from, and the player's seat."""

    match: str
    version: Annotated[int, Field(ge=0, le=2**31 - 1)]
    seat: Seat


class Showing(TypedDict):
    """The position of a finished match that a room reviews, and the `seat` that chose it.

    `seen_by` hides what that seat didn't know, `choice` asks about the next step, and `point` names a place.
    """

    seat: Seat
    match: str
    version: int
    seen_by: NotRequired[Seat]
    choice: NotRequired[bool]
    point: NotRequired[str]


class NextRoom(NamedTuple):
    """A room that `seat` has proposed, to follow this one."""

    code: str
    seat: Seat
    taken: bool = False


def wants_rematch(seat: Seat, rematch_offer: Seat | None, proposed: NextRoom | None) -> bool:
    """On the same terms, or on new ones."""
    return rematch_offer == seat or (proposed is not None and proposed.seat == seat and not proposed.taken)


class Following(NamedTuple):
    """The room that this one follows, and the player for whom its free seat is kept."""

    code: str
    player_id: str


class Tally(NamedTuple):
    """The results of a room's matches. Aborts, forfeits and practice don't count."""

    wins: tuple[int, int] = (0, 0)
    draws: int = 0

    def after(self, winner: Seat | None) -> "Tally":
        wins = (self.wins[0] + (winner == 0), self.wins[1] + (winner == 1))
        return Tally(wins, self.draws + (winner is None))


Seats = tuple[Occupant | None, Occupant | None]  # at most one is free


class Room(NamedTuple):
    code: str
    game: str
    options: dict[str, Any]
    clock: TimeControl | None
    pace: Pace
    seats: Seats
    revision: int = 0
    match: Match | None = None
    draw_offer: Seat | None = None
    rematch_offer: Seat | None = None
    tally: Tally = Tally()
    practice: PracticeSource | None = None  # its matches count for nothing
    club: str | None = None  # the id of the club that rates its matches
    first_to: int | None = None  # the wins that end its series
    showing: Showing | None = None
    reviewing: tuple[bool, bool] = (False, False)  # whether each seat has the review open
    next: NextRoom | None = None
    follows: Following | None = None

    @classmethod
    def on(cls, terms: Terms, code: str, seats: Seats) -> "Room":
        clock = TimeControl(**terms["clock"]) if terms["clock"] else None
        return cls(code, terms["game"], terms["options"], clock, terms["pace"], seats)

    def seat_of(self, player_id: str | None) -> Seat | None:
        if player_id is not None:
            for seat in SEATS:
                if (occupant := self.seats[seat]) and occupant.player_id == player_id:
                    return seat
        return None

    @property
    def player_ids(self) -> list[str]:
        return [occupant.player_id for occupant in self.seats if occupant and occupant.player_id]

    @property
    def series_winner(self) -> Seat | None:
        return next(
            (seat for seat in SEATS if self.first_to and self.tally.wins[seat] >= self.first_to), None
        )

    @property
    def awaits_players(self) -> bool:
        """Whether a match has been dealt, and has neither begun nor ended."""
        return self.match is not None and not (self.match.begun or self.match.result)

    @property
    def bot_seat(self) -> Seat | None:
        host, guest = self.seats
        return 1 if guest and guest.bot else 0 if host and host.bot else None

    @property
    def bot_is_due(self) -> bool:
        seat = self.bot_seat
        if seat is None or self.match is None:
            return False
        return self.match.waiting[seat] or other(seat) in (self.draw_offer, self.rematch_offer)


class Snapshot(NamedTuple):
    """The JSON that is kept after each step, so that a match can be shown again without running any rules."""

    state: bytes
    view_0: bytes
    view_1: bytes
    open_view: bytes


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
    revision: int  # of the room, which makes it the line's number
    phrase: str | None = None  # the key of a quick phrase


class Receipt(NamedTuple):
    """The id that a player gave a message. It is stored with the message's effect."""

    seat: Seat
    id: str


class Presence(NamedTuple):
    """The sockets that are in a room, on one server or on several."""

    online: tuple[bool, bool] = (False, False)
    looking: tuple[bool, bool] = (False, False)
    watchers: int = 0
    # Until the match has begun: for a present seat, a number that changes whenever it comes. Otherwise 0.
    arrivals: tuple[int, int] = (0, 0)

    def plus(self, more: "Presence") -> "Presence":
        online = (self.online[0] or more.online[0], self.online[1] or more.online[1])
        looking = (self.looking[0] or more.looking[0], self.looking[1] or more.looking[1])
        arrivals = (max(self.arrivals[0], more.arrivals[0]), max(self.arrivals[1], more.arrivals[1]))
        return Presence(online, looking, self.watchers + more.watchers, arrivals)


NOBODY = Presence()
