"""What entrants and organisers do to a tournament. Each function that takes a connection is one transaction.

Those that decide an open pairing return its room, whose match the caller then calls off.
"""

import time
from collections.abc import Mapping

from sqlalchemy import Connection

from facedown.clubs.club_rooms import open_room, opening
from facedown.domain.errors import Refusal
from facedown.domain.events import Change
from facedown.domain.models import Occupant, Pace, Terms
from facedown.domain.pairing import next_round
from facedown.domain.tournaments import Pairing, PairingResult, Tournament
from facedown.engine.types import SEATS, other
from facedown.protocol.clubs import NewRuling
from facedown.store import changes, clubs, tournaments
from facedown.store.clubs import Club

NoShowSeconds = Mapping[Pace, float]


def create(connection: Connection, club: Club, by: str, terms: Terms, rounds: int | None) -> str:
    clubs.lock(connection, club.id)
    clubs.require_organiser(connection, club.id, by)
    return tournaments.create(connection, club.id, terms, rounds)


def enter(connection: Connection, id: str, by: str, player_id: str) -> None:
    """A latecomer is paired from the next round on."""
    tournament = _locked(connection, id)
    if by == player_id:
        clubs.require_member(connection, tournament.club_id, by)
    else:
        clubs.require_organiser(connection, tournament.club_id, by)
        clubs.named_member(connection, tournament.club_id, player_id)
    if player_id in tournament.active:
        return
    # An organiser may still add one, who then plays those who are left.
    if tournament.stopped or (tournament.finished and (by == player_id or tournament.rounds)):
        raise Refusal("illegal", "This tournament is over.", "tournament_over")
    tournaments.set_entrant(connection, tournament, player_id, withdrawn=False)
    if by != player_id:
        tournaments.add_ruling(connection, tournament.id, by, "add", players=[player_id])


def withdraw(connection: Connection, id: str, by: str, player_id: str) -> list[str]:
    """It forfeits their open pairing. Their points stay."""
    tournament = _locked(connection, id)
    if by != player_id:
        clubs.require_organiser(connection, tournament.club_id, by)
    if player_id not in tournament.active or tournament.finished:
        return []
    tournaments.set_entrant(connection, tournament, player_id, withdrawn=True)
    if by != player_id:
        tournaments.add_ruling(connection, tournament.id, by, "withdraw", players=[player_id])
    return [
        _decide(connection, tournament, pairing, {"winner": other(seat), "reason": "forfeit"})
        for pairing in tournament.open_pairings
        for seat in SEATS
        if pairing.players[seat] == player_id
    ]


def remove_member(connection: Connection, club: Club, by: str, player_id: str) -> list[str]:
    clubs.lock(connection, club.id)
    entered = tournaments.entered_by(connection, club.id, player_id) if player_id.isalnum() else []
    rooms = [room for id in entered for room in withdraw(connection, id, by, player_id)]
    clubs.remove(connection, club, by, player_id)
    return rooms


def stop(connection: Connection, id: str, by: str) -> list[str]:
    """Ends it early. Pairings that are still open give nobody a point."""
    tournament = _locked(connection, id)
    clubs.require_organiser(connection, tournament.club_id, by)
    if tournament.finished:
        return []
    tournaments.stop(connection, tournament.id)
    tournaments.add_ruling(connection, tournament.id, by, "stop", players=[])
    void: PairingResult = {"winner": None, "reason": "forfeit"}
    return [_decide(connection, tournament, pairing, void) for pairing in tournament.open_pairings]


def rule(
    connection: Connection, id: str, by: str, place: tuple[int, int], ruling: NewRuling, waits: NoShowSeconds
) -> list[str]:
    """On the pairing at a round and board. Ratings stay as the matches were played."""
    tournament = _locked(connection, id)
    clubs.require_organiser(connection, tournament.club_id, by)
    pairing = next((each for each in tournament.pairings if (each.round, each.board) == place), None)
    if pairing is None or pairing.room is None:
        raise Refusal("not_found", "No two players were paired at that round and board.")
    kind, winner = ruling["kind"], ruling.get("winner")
    if kind == "replay":
        if not set(pairing.players) <= set(tournament.active):
            raise Refusal(
                "illegal", "One of those players has withdrawn. Add them again first.", "player_withdrawn"
            )
        seated = [clubs.named_member(connection, tournament.club_id, each) for each in pairing.players]
        room = open_room(connection, tournament.club_id, tournament.terms, seated)
        again = Pairing(*place, pairing.players, room, deadline=time.time() + waits[tournament.terms["pace"]])
        tournaments.save_pairing(connection, tournament.id, again)
    else:
        result: PairingResult = {"winner": winner, "reason": "forfeit" if kind == "forfeit" else "corrected"}
        _decide(connection, tournament, pairing, result)
    about = {"players": list(pairing.players), "round": pairing.round, "winner": winner}
    tournaments.add_ruling(connection, tournament.id, by, kind, **about)
    return [] if pairing.result else [pairing.room]


def ready_for_round(connection: Connection, id: str, by: str) -> tuple[Tournament, dict[str, Occupant]]:
    tournament = tournaments.load(connection, id)
    clubs.require_organiser(connection, tournament.club_id, by)
    if tournament.open_pairings:
        raise Refusal("illegal", f"Round {tournament.rounds_begun} is not finished yet.", "round_unfinished")
    if tournament.finished:
        raise Refusal("illegal", "This tournament is over.", "tournament_over")
    if len(tournament.active) < 2:
        raise Refusal("illegal", "A round needs at least two players.", "too_few_players")
    return tournament, clubs.members_of(connection, tournament.club_id)


def plan_round(
    tournament: Tournament, members: Mapping[str, Occupant], waits: NoShowSeconds
) -> tuple[list[Pairing], list[Change]]:
    """Outside the transaction, since pairing and dealing take long in a large club."""
    pairings, openings = [], []
    deadline = time.time() + waits[tournament.terms["pace"]]
    for pairing in next_round(tournament):
        if pairing.result is None:
            seated = [members[player] for player in pairing.players]
            openings.append(opening(tournament.club_id, tournament.terms, seated))
            pairing = pairing._replace(room=openings[-1].room.code, deadline=deadline)
        pairings.append(pairing)
    return pairings, openings


def save_round(
    connection: Connection, planned_on: Tournament, pairings: list[Pairing], openings: list[Change]
) -> bool:
    """Returns False if the tournament has changed since the round was planned."""
    if _locked(connection, planned_on.id) != planned_on:
        return False
    changes.save(connection, openings)
    for pairing in pairings:
        tournaments.save_pairing(connection, planned_on.id, pairing)
    return True


def _locked(connection: Connection, id: str) -> Tournament:
    clubs.lock(connection, tournaments.row_of(connection, id).club_id)
    return tournaments.load(connection, id)


def _decide(connection: Connection, tournament: Tournament, pairing: Pairing, result: PairingResult) -> str:
    tournaments.save_pairing(connection, tournament.id, pairing._replace(result=result))
    assert pairing.room
    return pairing.room
