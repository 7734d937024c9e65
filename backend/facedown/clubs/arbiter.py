"""Decides what a request does to a tournament, as the referee does for a room. No I/O.

The caller has checked that the asker may make the request.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from facedown.clubs.tournaments import Pairing, PairingResult, Tournament
from facedown.clubs.wire import NewRuling
from facedown.domain.errors import Refusal
from facedown.domain.events import Change
from facedown.domain.referee import Referee
from facedown.engine.types import SEATS, Seat, other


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
    entered: str | None = None
    withdrawn: str | None = None
    stopped: bool = False
    ended: Sequence[Ending] = ()
    closed: Sequence[Pairing] = ()  # with their results, which count only if their match has left them open
    corrected: Sequence[Pairing] = ()  # with their results, which replace any other
    paired: Sequence[Pairing] = ()  # new or replayed. Each but a bye needs a room.
    ruling: dict[str, Any] | None = None  # what an organiser did, for the tournament's record


def enter(tournament: Tournament, by: str, player_id: str) -> Decision:
    """A latecomer is paired from the next round on."""
    if player_id in tournament.active:
        return Decision()
    # An organiser may add a player to a finished all play all, who then plays the others.
    if tournament.stopped or (tournament.finished and (by == player_id or tournament.rounds)):
        raise _over()
    return Decision(entered=player_id, ruling=_ruling_on_player("add", by, player_id))


def withdraw(tournament: Tournament, by: str, player_id: str) -> Decision:
    """The player loses their open pairing, and keeps their points."""
    if player_id not in tournament.active or tournament.finished:
        return Decision()
    lost = [
        Ending(pairing, "forfeit", loser, _seat_of(by, pairing))
        for pairing in tournament.open_pairings
        if (loser := _seat_of(player_id, pairing)) is not None
    ]
    ruling = _ruling_on_player("withdraw", by, player_id)
    return Decision(withdrawn=player_id, ended=lost, closed=[*map(_forfeited, lost)], ruling=ruling)


def stop(tournament: Tournament, by: str) -> Decision:
    """Pairings that are still open give nobody a point."""
    if tournament.finished:
        return Decision()
    void = [Ending(pairing, "abort", by=_seat_of(by, pairing)) for pairing in tournament.open_pairings]
    ruling = {"kind": "stop", "players": []}
    return Decision(stopped=True, ended=void, closed=[*map(_forfeited, void)], ruling=ruling)


def rule(tournament: Tournament, by: str, place: tuple[int, int], ruling: NewRuling) -> Decision:
    """On the pairing at a round and board. Ratings stay as the matches were played."""
    pairing = next((each for each in tournament.pairings if (each.round, each.board) == place), None)
    if pairing is None or pairing.room is None:
        raise Refusal("not_found", "No two players were paired at that round and board.")
    kind, winner = ruling["kind"], ruling.get("winner")
    loser = None if winner is None else other(winner)
    ending = Ending(pairing, "forfeit" if kind == "forfeit" else "abort", loser, _seat_of(by, pairing))
    decision = Decision(
        ended=[] if pairing.result else [ending],
        ruling={"kind": kind, "players": list(pairing.players), "round": pairing.round, "winner": winner},
    )
    if kind != "replay":
        result: PairingResult = {"winner": winner, "reason": "forfeit" if kind == "forfeit" else "corrected"}
        ruled = [pairing._replace(result=result)]
        return decision._replace(corrected=ruled) if pairing.result else decision._replace(closed=ruled)
    if not set(pairing.players) <= set(tournament.active):
        raise Refusal(
            "illegal", "One of those players has withdrawn. Add them again first.", "player_withdrawn"
        )
    return decision._replace(paired=[Pairing(*place, pairing.players)])


def check_round_may_start(tournament: Tournament) -> None:
    if tournament.open_pairings:
        raise Refusal("illegal", f"Round {tournament.rounds_begun} is not finished yet.", "round_unfinished")
    if tournament.finished:
        raise _over()
    if len(tournament.active) < 2:
        raise Refusal("illegal", "A round needs at least two players.", "too_few_players")


def _seat_of(player_id: str, pairing: Pairing) -> Seat | None:
    return next((seat for seat in SEATS if pairing.players[seat] == player_id), None)


def _forfeited(ending: Ending) -> Pairing:
    winner = None if ending.loser is None else other(ending.loser)
    return ending.pairing._replace(result={"winner": winner, "reason": "forfeit"})


def _ruling_on_player(kind: str, by: str, player_id: str) -> dict[str, Any] | None:
    return None if by == player_id else {"kind": kind, "players": [player_id]}


def _over() -> Refusal:
    return Refusal("illegal", "This tournament is over.", "tournament_over")
