"""Reads and writes a tournament's rows."""

import json
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, select

from facedown.clubs.tables import entrants, pairings, rulings, tournaments
from facedown.clubs.tournaments import Pairing, PairingResult, Tournament
from facedown.domain.codes import room_code
from facedown.domain.errors import Refusal
from facedown.store.drivers import count, upsert
from facedown.store.transaction import Transaction

_ADD_RESULT = pairings.update().filter_by(
    tournament_id=bindparam("tournament"), round=bindparam("in_round"), board=bindparam("at_board")
)


def count_in(connection: Connection, club_id: str) -> int:
    return count(connection, tournaments, tournaments.c.club_id == club_id)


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
    return Pairing(row.round, row.board, players, row.room_code, row.match_id, result)


def goes_on_in(connection: Connection, room_code: str) -> bool:
    """Whether the room is a pairing's, in a tournament that is not over."""
    id = connection.scalar(select(pairings.c.tournament_id).filter_by(room_code=room_code))
    return id is not None and not load(connection, id).finished


def entered_by(connection: Connection, club_id: str, player_id: str) -> list[str]:
    query = select(tournaments.c.id).filter_by(club_id=club_id).join(entrants)
    return list(connection.scalars(query.filter_by(player_id=player_id, withdrawn=False)))


def is_active(connection: Connection, tournament_id: str, player_id: str) -> bool:
    query = select(entrants).filter_by(tournament_id=tournament_id, player_id=player_id, withdrawn=False)
    return (
        player_id.isalnum() and connection.execute(query).first() is not None
    )  # PostgreSQL can't take a NUL


def entry_number(connection: Connection, tournament_id: str, player_id: str) -> int:
    """A player who comes back keeps their number."""
    numbers = select(entrants.c.player_id, entrants.c.number).filter_by(tournament_id=tournament_id)
    known: dict[str, int] = {row.player_id: row.number for row in connection.execute(numbers)}
    return known.get(player_id, max(known.values(), default=0) + 1)


def count_rulings(connection: Connection, tournament_id: str) -> int:
    return count(connection, rulings, rulings.c.tournament_id == tournament_id)


def rulings_of(connection: Connection, tournament_id: str) -> list[Any]:
    query = select(rulings.c.ruling).filter_by(tournament_id=tournament_id).order_by(rulings.c.number)
    return [json.loads(text) for text in connection.scalars(query)]


def create(transaction: Transaction, tournament: Tournament) -> None:
    row = {"id": tournament.id, "club_id": tournament.club_id, "terms": json.dumps(tournament.terms)}
    transaction.execute(
        tournaments.insert(),
        {**row, "rounds": tournament.rounds, "stopped": False, "created_at": time.time()},
    )


def enter(transaction: Transaction, tournament_id: str, player_id: str, number: int) -> None:
    row = {"tournament_id": tournament_id, "player_id": player_id, "number": number, "withdrawn": False}
    upsert(transaction.connection, entrants, row)


def withdraw(transaction: Transaction, tournament_id: str, player_id: str, *, erase: bool) -> None:
    """With `erase`, the player leaves no trace in the standings."""
    statement = entrants.delete() if erase else entrants.update().values(withdrawn=True)
    transaction.execute(statement.filter_by(tournament_id=tournament_id, player_id=player_id))


def stop(transaction: Transaction, tournament_id: str) -> None:
    transaction.execute(tournaments.update().filter_by(id=tournament_id).values(stopped=True))


def save_pairings(transaction: Transaction, tournament_id: str, some: Sequence[Pairing]) -> None:
    rows = [
        {
            "tournament_id": tournament_id,
            "round": pairing.round,
            "board": pairing.board,
            "player_0": pairing.players[0],
            "player_1": pairing.players[1] if pairing.room else None,
            "room_code": pairing.room,
            "match_id": None,
            **(pairing.result or {"winner": None, "reason": None}),
        }
        for pairing in some
    ]
    upsert(transaction.connection, pairings, *rows)


def set_results(
    transaction: Transaction, tournament_id: str, some: Sequence[Pairing], *, only_open: bool
) -> None:
    """With `only_open`, a pairing keeps any result that its match has given it."""
    rows = [
        {
            "tournament": tournament_id,
            "in_round": each.round,
            "at_board": each.board,
            **(each.result or {}),
        }
        for each in some
    ]
    transaction.execute(_ADD_RESULT.filter_by(reason=None) if only_open else _ADD_RESULT, rows)


def add_ruling(transaction: Transaction, tournament_id: str, number: int, ruling: dict[str, Any]) -> None:
    transaction.execute(
        rulings.insert(), {"tournament_id": tournament_id, "number": number, "ruling": json.dumps(ruling)}
    )
