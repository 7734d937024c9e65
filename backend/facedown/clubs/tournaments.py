"""A tournament as a value. Its times are play time."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any, Literal, NamedTuple

from typing_extensions import TypedDict

from facedown.domain.models import Terms
from facedown.engine.types import SEATS, Reason, Seat

MOST_ROUNDS = 20  # when they are paired by points

# A tournament that has ended for lack of players takes back its own for this long, by pace.
_RETURN_SECONDS = {"live": 10 * 60, "slow": 24 * 60 * 60}

Place = tuple[int, int]  # a round and a board, each from 1


class PairingResult(TypedDict):
    """A forfeit or a bye with no winner is worth nothing. Any other result with none is a draw."""

    winner: Seat | None
    reason: Reason | Literal["bye", "corrected"]


class Pairing(NamedTuple):
    round: int
    board: int
    players: tuple[str, ...]  # in seat order; one alone has a bye
    room: str | None = None  # None for a bye, and until the players are seated
    match: str | None = None
    result: PairingResult | None = None

    @property
    def place(self) -> Place:
        return self.round, self.board

    def seat_of(self, player_id: str | None) -> Seat | None:
        return next((seat for seat in SEATS[: len(self.players)] if self.players[seat] == player_id), None)

    def points(self, seat: int) -> float:
        if self.result is None:
            return 0
        if self.result["winner"] is None:
            return 0 if self.result["reason"] in ("forfeit", "bye") else 0.5
        return float(self.result["winner"] == seat)


@dataclass(frozen=True)
class Tournament:
    id: str
    club_id: str
    terms: Terms
    rounds: int | None  # None for all play all
    entrants: tuple[str, ...] = ()  # in the order of entry
    withdrawn: frozenset[str] = frozenset()
    sitting_out: frozenset[str] = frozenset()
    pairings: tuple[Pairing, ...] = ()  # in the order of their places
    rulings: tuple[dict[str, Any], ...] = ()
    stopped: bool = False  # by an organiser
    break_seconds: float | None = None  # between rounds that start by themselves
    changed_at: float = 0  # when a result last changed, or it ended or went on again
    due_at: float | None = None  # when the arbiter must look at it, once no pairing is open
    champions: tuple[str, ...] = ()
    plain_buchholz: bool = False  # an earlier release finished it, with no rule for unplayed rounds
    # What the club knows of the entrants.
    unavailable: frozenset[str] = frozenset()  # no longer members, or banned
    busy: frozenset[str] = frozenset()  # at a live table of another tournament, if this one is live too
    playing: frozenset[str] = frozenset()  # in the midst of a live challenge or rematch, likewise

    @cached_property
    def active(self) -> list[str]:
        """Those who are paired in the next round."""
        return [each for each in self.entrants if each not in self.withdrawn and each not in self.sitting_out]

    @cached_property
    def by_place(self) -> dict[Place, Pairing]:
        return {pairing.place: pairing for pairing in self.pairings}

    @cached_property
    def open_pairings(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.result is None]

    @cached_property
    def met(self) -> set[frozenset[str]]:
        return {frozenset(pairing.players) for pairing in self.pairings}

    @property
    def rounds_begun(self) -> int:
        return self.pairings[-1].round if self.pairings else 0

    @property
    def has_rounds_left(self) -> bool:
        return not self.stopped and self.rounds_begun != self.rounds

    @cached_property
    def finished(self) -> bool:
        if self.open_pairings or not (self.pairings or self.stopped):
            return False
        return not self.has_rounds_left or all(
            frozenset(pair) in self.met for pair in combinations(self.active, 2)
        )

    @property
    def next_round_at(self) -> float | None:
        """During a break, its end."""
        if self.break_seconds is None or not self.pairings or self.open_pairings or self.finished:
            return None
        return self.changed_at + self.break_seconds

    @property
    def return_by(self) -> float:
        """Until when an entrant may take up a finished tournament again, if it has rounds left."""
        return self.changed_at + _RETURN_SECONDS[self.terms["pace"]]

    def points(self) -> dict[str, float]:
        points = dict.fromkeys(self.entrants, 0.0)
        for pairing in self.pairings:
            for seat, player in enumerate(pairing.players):
                points[player] += pairing.points(seat)
        return points
