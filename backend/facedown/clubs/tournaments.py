"""A tournament as a value, and its standings."""

from bisect import bisect_left
from collections import Counter
from itertools import combinations
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from facedown.domain.models import Terms
from facedown.engine.types import Reason, Seat

MOST_ROUNDS = 20  # when they are paired by points


class PairingResult(TypedDict):
    """A forfeit or a bye with no winner is worth nothing. Any other result with none is a draw."""

    winner: Seat | None
    reason: Reason | Literal["bye", "corrected"]


class Pairing(NamedTuple):
    round: int  # from 1
    board: int  # from 1
    players: tuple[str, ...]  # in seat order; one alone has a bye
    room: str | None = None
    match: str | None = None
    result: PairingResult | None = None

    def points(self, seat: int) -> float:
        if self.result is None:
            return 0
        if self.result["winner"] is None:
            return 0 if self.result["reason"] in ("forfeit", "bye") else 0.5
        return float(self.result["winner"] == seat)


class Standing(TypedDict):
    player: str
    points: float
    tiebreak: float
    wins: int
    rank: int  # shared by those who are level on all three
    withdrawn: bool


class Tournament(NamedTuple):
    id: str
    club_id: str
    terms: Terms
    rounds: int | None  # None for all play all
    entrants: tuple[str, ...] = ()  # in the order of entry
    withdrawn: frozenset[str] = frozenset()
    pairings: tuple[Pairing, ...] = ()
    stopped: bool = False  # by an organiser

    @property
    def active(self) -> list[str]:
        return [player for player in self.entrants if player not in self.withdrawn]

    @property
    def rounds_begun(self) -> int:
        return max((pairing.round for pairing in self.pairings), default=0)

    @property
    def open_pairings(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.result is None]

    @property
    def met(self) -> set[frozenset[str]]:
        return {frozenset(pairing.players) for pairing in self.pairings}

    @property
    def finished(self) -> bool:
        if self.open_pairings or not (self.pairings or self.stopped):
            return False
        met = self.met
        all_have_met = all(frozenset(pair) in met for pair in combinations(self.active, 2))
        return self.stopped or self.rounds_begun == self.rounds or all_have_met

    def points(self) -> dict[str, float]:
        points = dict.fromkeys(self.entrants, 0.0)
        for pairing in self.pairings:
            for seat, player in enumerate(pairing.players):
                points[player] += pairing.points(seat)
        return points

    def standings(self) -> list[Standing]:
        """By points, then the tie-break, then wins that were not forfeits or byes.

        The tie-break adds up the points of a player's opponents (Buchholz). In all play all, where those are
        the same people, each counts by the share that was won from them (Sonneborn-Berger).
        """
        points, tiebreak, wins = self.points(), dict.fromkeys(self.entrants, 0.0), Counter[str]()
        for pairing in self.pairings:
            if pairing.result and len(pairing.players) == 2:
                for seat, player in enumerate(pairing.players):
                    share = pairing.points(seat) if self.rounds is None else 1
                    tiebreak[player] += share * points[pairing.players[1 - seat]]
                    wins[player] += pairing.points(seat) == 1 and pairing.result["reason"] != "forfeit"
        merit = {player: (-points[player], -tiebreak[player], -wins[player]) for player in self.entrants}
        in_order = sorted(merit.values())
        return [
            {
                "player": player,
                "points": points[player],
                "tiebreak": tiebreak[player],
                "wins": wins[player],
                "rank": bisect_left(in_order, merit[player]) + 1,
                "withdrawn": player in self.withdrawn,
            }
            for player in sorted(self.entrants, key=merit.__getitem__)
        ]
