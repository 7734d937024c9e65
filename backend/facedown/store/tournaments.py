"""Reads and writes a tournament. The caller has locked its club."""

import json
import time
from typing import Any

from sqlalchemy import Connection, select

from facedown.domain.codes import new_room_code, room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Terms
from facedown.domain.tournaments import Pairing, PairingResult, Tournament
from facedown.store.club_schema import entrants, pairings, rulings, tournaments
from facedown.store.clubs import count
from facedown.store.drivers import upsert
from facedown.store.schema import matches, rooms

MOST_TOURNAMENTS = 1000


def create(connection: Connection, club_id: str, terms: Terms, rounds: int | None) -> str:
    if count(connection, tournaments, tournaments.c.club_id == club_id) >= MOST_TOURNAMENTS:
        raise Refusal(
            "full",
            f"A club may hold {MOST_TOURNAMENTS} tournaments. Start a new club.",
            "too_many_tournaments",
            most=MOST_TOURNAMENTS,
        )
    row = {"club_id": club_id, "terms": json.dumps(terms), "rounds": rounds, "created_at": time.time()}
    tournament_id = new_room_code()
    connection.execute(tournaments.insert(), {"id": tournament_id, "stopped": False, **row})
    return tournament_id


def row_of(connection: Connection, typed_id: str) -> Any:
    row = connection.execute(select(tournaments).filter_by(id=room_code(typed_id))).first()
    if row is None:
        raise Refusal("not_found", "There is no tournament with that id.")
    return row


def load(connection: Connection, typed_id: str) -> Tournament:
    row = row_of(connection, typed_id)
    entered = connection.execute(select(entrants).filter_by(tournament_id=row.id).order_by("number")).all()
    paired = connection.execute(select(pairings).filter_by(tournament_id=row.id).order_by("round", "board"))
    return Tournament(
        id=row.id,
        club_id=row.club_id,
        terms=json.loads(row.terms),
        rounds=row.rounds,
        entrants=tuple(each.player_id for each in entered),
        withdrawn=frozenset(each.player_id for each in entered if each.withdrawn),
        pairings=tuple(map(_pairing, paired)),
        stopped=row.stopped,
    )


def _pairing(row: Any) -> Pairing:
    players = (row.player_0, row.player_1) if row.player_1 else (row.player_0,)
    result: PairingResult | None = {"winner": row.winner, "reason": row.reason} if row.reason else None
    return Pairing(row.round, row.board, players, row.room_code, row.match_id, result, row.deadline)


def entered_by(connection: Connection, club_id: str, player_id: str) -> list[str]:
    query = select(tournaments.c.id).filter_by(club_id=club_id).join(entrants)
    return list(connection.scalars(query.filter_by(player_id=player_id, withdrawn=False)))


def set_entrant(connection: Connection, tournament: Tournament, player_id: str, *, withdrawn: bool) -> None:
    if withdrawn and not tournament.pairings:  # they leave no trace in the standings
        connection.execute(entrants.delete().filter_by(tournament_id=tournament.id, player_id=player_id))
        return
    numbers = select(entrants.c.player_id, entrants.c.number).filter_by(tournament_id=tournament.id)
    known = dict(connection.execute(numbers).tuples().all())
    number = known.get(player_id, max(known.values(), default=0) + 1)
    row = {"tournament_id": tournament.id, "player_id": player_id, "number": number, "withdrawn": withdrawn}
    upsert(connection, entrants, row)


def save_pairing(connection: Connection, tournament_id: str, pairing: Pairing) -> None:
    row = {
        "tournament_id": tournament_id,
        "round": pairing.round,
        "board": pairing.board,
        "player_0": pairing.players[0],
        "player_1": pairing.players[1] if pairing.room else None,
        "room_code": pairing.room,
        "match_id": pairing.match,
        "deadline": None if pairing.result else pairing.deadline,
    }
    upsert(connection, pairings, {**row, "winner": None, "reason": None, **(pairing.result or {})})


def stop(connection: Connection, tournament_id: str) -> None:
    connection.execute(tournaments.update().filter_by(id=tournament_id).values(stopped=True))


def add_ruling(connection: Connection, tournament_id: str, by: str, kind: str, **details: object) -> None:
    number = count(connection, rulings, rulings.c.tournament_id == tournament_id)
    ruling = json.dumps({"by": by, "at": time.time(), "kind": kind, **details})
    connection.execute(rulings.insert(), {"tournament_id": tournament_id, "number": number, "ruling": ruling})


def rulings_of(connection: Connection, tournament_id: str) -> list[Any]:
    query = select(rulings.c.ruling).filter_by(tournament_id=tournament_id).order_by(rulings.c.number)
    return [json.loads(text) for text in connection.scalars(query)]


_UNBEGUN = (
    select(pairings, tournaments.c.club_id, tournaments.c.terms, rooms.c.seen_0, rooms.c.seen_1)
    .add_columns((rooms.c.code.is_(None) | (matches.c.reason == "aborted")).label("ended"))
    .join_from(pairings, tournaments)
    .outerjoin(rooms, rooms.c.code == pairings.c.room_code)
    .outerjoin(matches, matches.c.id == rooms.c.match_id)
    .where(pairings.c.deadline > 0, rooms.c.code.is_(None) | ~(rooms.c.seen_0 & rooms.c.seen_1))
)


def unbegun(connection: Connection, room: str | None = None) -> list[tuple[Pairing, Any]]:
    """Open pairings whose match a player has not seen, with rows. Those have `ended` if aborted or gone."""
    query = _UNBEGUN.where(pairings.c.room_code == room) if room else _UNBEGUN
    return [(_pairing(row), row) for row in connection.execute(query)]
