"""All that can happen to a tournament, and what the arbiter answers. `by` is the id of whoever asks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from facedown.clubs.tournaments import Pairing, PairingResult, Place, Tournament
from facedown.clubs.wire import NewRuling
from facedown.domain.events import Change
from facedown.domain.referee import Referee
from facedown.engine.types import Seat


@dataclass(frozen=True)
class Enter:
    """Also for an entrant who comes back."""

    by: str
    player: str


@dataclass(frozen=True)
class SitOut:
    player: str


@dataclass(frozen=True)
class Withdraw:
    """Also for a member who leaves or is removed. `by` is None for the host's ban."""

    by: str | None
    player: str


@dataclass(frozen=True)
class StartRound:
    pass


@dataclass(frozen=True)
class SetBreak:
    seconds: float | None


@dataclass(frozen=True)
class Tick:
    """The tournament's `due_at` has come."""


@dataclass(frozen=True)
class MatchOver:
    """It concerns only the room's pairing, so the arbiter need be given no other."""

    room: str
    match: str | None  # None if the host has removed the room
    result: PairingResult
    no_show: bool = False  # whether its deadline decided it


@dataclass(frozen=True)
class Rule:
    by: str
    place: Place
    ruling: NewRuling


@dataclass(frozen=True)
class Stop:
    by: str


@dataclass(frozen=True)
class Undo:
    by: str
    number: int  # of a ruling, from 0


Command = Enter | SitOut | Withdraw | StartRound | SetBreak | Tick | MatchOver | Rule | Stop | Undo


class Ending(NamedTuple):
    """How an open pairing's match is ended."""

    pairing: Pairing
    kind: Literal["abort", "forfeit"]
    loser: Seat | None = None  # of a forfeit
    by: Seat | None = None  # if one of its own players ends it

    def end(self, referee: Referee) -> Change:
        """A player who ends their own match resigns it, if it has begun. So no loss turns into nothing."""
        if self.by is not None and referee.room.match and referee.room.match.begun:
            return referee.resign(self.by)
        return referee.call_off() if self.kind == "abort" else referee.forfeit(self.loser)


class Decision(NamedTuple):
    """An ended pairing has its new result only if the match gives it none. An open one needs a room."""

    tournament: Tournament
    endings: Sequence[Ending] = ()
