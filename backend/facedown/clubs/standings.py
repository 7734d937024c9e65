"""Ranks a tournament's players: by points, then the tie-break, then wins that were played.

With set rounds the tie-break is Buchholz, with unplayed rounds as in article 16 of FIDE's C.07 (2024).
In all play all it is Sonneborn-Berger.
"""

from bisect import bisect_left
from typing import Literal

from typing_extensions import TypedDict

from facedown.clubs.tournaments import Pairing, Tournament

RoundKind = Literal["played", "forfeit", "bye", "absent", "open"]


class Standing(TypedDict):
    player: str
    points: float
    tiebreak: float
    wins: int
    rank: int  # shared by those who are level on all three
    withdrawn: bool
    sitting_out: bool


class PlayerRound(TypedDict):
    kind: RoundKind
    opponent: str | None
    points: float
    tiebreak: float  # what it adds
    match: str | None


class Scoresheet:
    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._points = tournament.points()
        self._pairings: dict[str, list[Pairing | None]] = {
            player: [None] * tournament.rounds_begun for player in tournament.entrants
        }
        for pairing in tournament.pairings:
            for player in pairing.players:
                self._pairings[player][pairing.round - 1] = pairing
        self._by_fide = tournament.rounds is not None and not tournament.plain_buchholz
        self._worth = {player: self._worth_as_opponent(player) for player in tournament.entrants}
        self.rounds = {
            player: [self._round(player, pairing) for pairing in pairings]
            for player, pairings in self._pairings.items()
        }

    def standings(self) -> list[Standing]:
        merit = {
            player: (
                -self._points[player],
                -sum(each["tiebreak"] for each in rounds),
                -sum(each["kind"] == "played" and each["points"] == 1 for each in rounds),
            )
            for player, rounds in self.rounds.items()
        }
        in_order = sorted(merit.values())
        return [
            {
                "player": player,
                "points": self._points[player],
                "tiebreak": float(-merit[player][1]),
                "wins": -merit[player][2],
                "rank": bisect_left(in_order, merit[player]) + 1,
                "withdrawn": player in self._tournament.withdrawn,
                "sitting_out": player in self._tournament.sitting_out,
            }
            for player in sorted(merit, key=merit.__getitem__)
        ]

    def _worth_as_opponent(self, player: str) -> float:
        """Article 16.3: a round that was missed counts as a draw, if the player never came back after it."""
        worth = self._points[player]
        for pairing in reversed(self._pairings[player]) if self._by_fide else ():
            if pairing is None:
                worth += 0.5
            elif _kind(pairing) != "forfeit" or pairing.points(pairing.players.index(player)):
                break
        return worth

    def _round(self, player: str, pairing: Pairing | None) -> PlayerRound:
        kind, opponent, points = _kind(pairing), None, 0.0
        if pairing:
            seat = pairing.players.index(player)
            opponent, points = None if kind == "bye" else pairing.players[1 - seat], pairing.points(seat)
        if self._by_fide and kind in ("forfeit", "bye", "absent"):
            tiebreak = self._points[player]  # article 16.4: a dummy with the player's own score
        elif opponent is None or kind == "open":
            tiebreak = 0
        else:
            tiebreak = self._worth[opponent] * (points if self._tournament.rounds is None else 1)
        match = pairing.match if pairing else None
        return {"kind": kind, "opponent": opponent, "points": points, "tiebreak": tiebreak, "match": match}


def champions_of(tournament: Tournament) -> tuple[str, ...]:
    """Several if they are level. None until it is over, or if nobody scored."""
    standings = Scoresheet(tournament).standings() if tournament.finished else []
    return tuple(each["player"] for each in standings if each["rank"] == 1 and each["points"])


def _kind(pairing: Pairing | None) -> RoundKind:
    if pairing is None:
        return "absent"
    if pairing.result is None:
        return "open"
    return (
        "bye"
        if len(pairing.players) == 1
        else "forfeit"
        if pairing.result["reason"] == "forfeit"
        else "played"
    )
