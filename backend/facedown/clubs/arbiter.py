"""Decides what a request does to a tournament, as the referee does for a room. No I/O.

The caller has checked that the asker may make the request.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from facedown.clubs.tournaments import Pairing, PairingResult, Tournament
from facedown.clubs.wire import NewRuling
from facedown.domain.errors import Refusal
from facedown.engine.types import SEATS, other


class Decision(NamedTuple):
    entered: str | None = None
    withdrawn: str | None = None
    stopped: bool = False
    forfeited: Sequence[Pairing] = ()  # with their results, which count only if the pairing is still open
    corrected: Sequence[Pairing] = ()  # with their results, which replace any other
    paired: Sequence[Pairing] = ()  # new or replayed. Each but a bye needs a room.
    called_off: Sequence[Pairing] = ()  # whose matches must end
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
    """The player forfeits their open pairing, and keeps their points."""
    if player_id not in tournament.active or tournament.finished:
        return Decision()
    lost = [
        pairing._replace(result={"winner": other(seat), "reason": "forfeit"})
        for pairing in tournament.open_pairings
        for seat in SEATS
        if pairing.players[seat] == player_id
    ]
    ruling = _ruling_on_player("withdraw", by, player_id)
    return Decision(withdrawn=player_id, forfeited=lost, called_off=lost, ruling=ruling)


def stop(tournament: Tournament) -> Decision:
    """Pairings that are still open give nobody a point."""
    if tournament.finished:
        return Decision()
    void = [each._replace(result={"winner": None, "reason": "forfeit"}) for each in tournament.open_pairings]
    return Decision(stopped=True, forfeited=void, called_off=void, ruling={"kind": "stop", "players": []})


def rule(tournament: Tournament, place: tuple[int, int], ruling: NewRuling) -> Decision:
    """On the pairing at a round and board. Ratings stay as the matches were played."""
    pairing = next((each for each in tournament.pairings if (each.round, each.board) == place), None)
    if pairing is None or pairing.room is None:
        raise Refusal("not_found", "No two players were paired at that round and board.")
    kind, winner = ruling["kind"], ruling.get("winner")
    decision = Decision(
        called_off=[] if pairing.result else [pairing],
        ruling={"kind": kind, "players": list(pairing.players), "round": pairing.round, "winner": winner},
    )
    if kind != "replay":
        result: PairingResult = {"winner": winner, "reason": "forfeit" if kind == "forfeit" else "corrected"}
        return decision._replace(corrected=[pairing._replace(result=result)])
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


def _ruling_on_player(kind: str, by: str, player_id: str) -> dict[str, Any] | None:
    return None if by == player_id else {"kind": kind, "players": [player_id]}


def _over() -> Refusal:
    return Refusal("illegal", "This tournament is over.", "tournament_over")
