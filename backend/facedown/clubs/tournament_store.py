"""Reads a tournament's rows, and writes those that the arbiter has changed."""

import json
import time
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, bindparam, exists, func, select

from facedown.clubs.queries import IS_MEMBER
from facedown.clubs.tables import entrants, members, pairings, rulings, tournaments
from facedown.clubs.tournaments import Pairing, PairingResult, Tournament
from facedown.domain.codes import room_code
from facedown.domain.errors import Refusal
from facedown.store.drivers import count, upsert
from facedown.store.schema import rooms, seats
from facedown.store.transaction import Transaction

_LEFT_LYING_AFTER = 5 * 60  # seconds without a move

IS_OPEN = pairings.c.reason.is_(None)

# Built once: every move waits while a result is written.
_OPEN_IN_ROOM = (
    select(pairings, tournaments).join(tournaments).where(IS_OPEN, pairings.c.room_code == bindparam("room"))
)
_THE_TOURNAMENT = tournaments.c.id == bindparam("tournament")
_UPDATE = tournaments.update().where(_THE_TOURNAMENT)
_UPDATE_ENTRANT = entrants.update().filter_by(
    tournament_id=bindparam("tournament"), player_id=bindparam("player")
)
_CLOSE = pairings.update().filter_by(
    tournament_id=bindparam("tournament"),
    round=bindparam("in_round"),
    board=bindparam("at_board"),
    reason=None,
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
    is_member = exists().where(
        members.c.club_id == row.club_id, members.c.player_id == entrants.c.player_id, IS_MEMBER
    )
    columns = select(*entrants.c["player_id", "withdrawn", "sitting_out"], is_member.label("is_member"))
    entered = connection.execute(
        columns.where(entrants.c.tournament_id == row.id).order_by(entrants.c.number)
    ).all()
    paired = connection.execute(select(pairings).filter_by(tournament_id=row.id).order_by("round", "board"))
    ruled = connection.scalars(
        select(rulings.c.ruling).filter_by(tournament_id=row.id).order_by(rulings.c.number)
    )
    is_live = json.loads(row.terms)["pace"] == "live"
    return _tournament(
        row,
        entrants=tuple(each.player_id for each in entered),
        withdrawn=frozenset(each.player_id for each in entered if each.withdrawn),
        sitting_out=frozenset(each.player_id for each in entered if each.sitting_out),
        unavailable=frozenset(each.player_id for each in entered if not each.is_member),
        busy=at_live_tables(connection, row.club_id, but_in=row.id) if is_live else frozenset(),
        playing=_in_friendly_matches(connection, row.club_id) if is_live else frozenset(),
        pairings=tuple(map(_pairing, paired)),
        rulings=tuple(map(json.loads, ruled)),
    )


def load_open_pairing(connection: Connection, room: str) -> Tournament | None:
    """The room's tournament with that one pairing, if it is open. The cost is the same at any size."""
    row = connection.execute(_OPEN_IN_ROOM, {"room": room}).first()
    return _tournament(row, entrants=_pairing(row).players, pairings=(_pairing(row),)) if row else None


def unseated(connection: Connection, tournament_id: str, most: int) -> list[Pairing]:
    query = select(pairings).filter_by(tournament_id=tournament_id, room_code=None).where(IS_OPEN)
    return [_pairing(row) for row in connection.execute(query.order_by("round", "board").limit(most))]


def at_live_tables(connection: Connection, club_id: str, but_in: str = "") -> frozenset[str]:
    """The players of the club's open pairings at the live pace."""
    query = (
        select(pairings.c.player_0, pairings.c.player_1)
        .join_from(pairings, tournaments)
        .join(rooms, rooms.c.code == pairings.c.room_code)
        .where(IS_OPEN, tournaments.c.club_id == club_id, tournaments.c.id != but_in, rooms.c.pace == "live")
    )
    return frozenset(player for row in connection.execute(query) for player in row)


def _in_friendly_matches(connection: Connection, club_id: str) -> frozenset[str]:
    """Live ones of the club's that are no pairings. One that both players have left lying doesn't count."""
    query = (
        select(seats.c.player_id)
        .join_from(rooms, seats)
        .where(rooms.c.club_id == club_id, rooms.c.pace == "live", rooms.c.begun, rooms.c.deadline.is_(None))
        .where(rooms.c.waiting_0 | rooms.c.waiting_1, rooms.c.updated_at > time.time() - _LEFT_LYING_AFTER)
    )
    return frozenset(connection.scalars(query))


def goes_on_in(connection: Connection, room: str) -> bool:
    """Whether the room is a pairing's, in a tournament that is not over."""
    id = connection.scalar(select(pairings.c.tournament_id).filter_by(room_code=room))
    return id is not None and not load(connection, id).finished


def entered_by(connection: Connection, club_id: str, player_id: str) -> list[str]:
    query = select(tournaments.c.id).filter_by(club_id=club_id).join(entrants)
    return list(connection.scalars(query.filter_by(player_id=player_id, withdrawn=False)))


def create(transaction: Transaction, tournament: Tournament) -> None:
    row = {"id": tournament.id, "club_id": tournament.club_id, "terms": json.dumps(tournament.terms)}
    more = {"rounds": tournament.rounds, "created_at": time.time(), **_changing_columns(tournament)}
    transaction.execute(tournaments.insert(), {**row, **more})


def changes(before: Tournament, after: Tournament) -> Callable[[Transaction], None]:
    """Compares the two here, which takes as long as they are large. Returns what writes the difference."""
    id, old = {"tournament": after.id}, _changing_columns(before)
    columns = {name: value for name, value in _changing_columns(after).items() if value != old[name]}
    erased, entered = set(before.entrants) - set(after.entrants), set(after.entrants) - set(before.entrants)
    moved = (before.withdrawn ^ after.withdrawn) | (before.sitting_out ^ after.sitting_out)
    closed, replaced = list[Pairing](), list[Pairing]()
    for pairing in after.pairings:
        if pairing != (was := before.by_place.get(pairing.place)):
            closes = was and not was.result and pairing.result and was.room == pairing.room
            (closed if closes else replaced).append(pairing)
    ruled = [
        {"tournament_id": after.id, "number": number, "ruling": json.dumps({"at": time.time(), **ruling})}
        for number, ruling in enumerate(after.rulings)
        if before.rulings[number : number + 1] != (ruling,)
    ]

    def write(transaction: Transaction) -> None:
        if columns:
            transaction.execute(_UPDATE, id | columns)
        if erased:
            transaction.execute(
                entrants.delete().filter_by(tournament_id=after.id).where(entrants.c.player_id.in_(erased))
            )
        for player in entered:
            last = select(func.coalesce(func.max(entrants.c.number), 0)).filter_by(tournament_id=after.id)
            row = {"tournament_id": after.id, "player_id": player, "withdrawn": False}
            transaction.execute(entrants.insert().values(**row, number=last.scalar_subquery() + 1))
        for player in moved:
            state = {"withdrawn": player in after.withdrawn, "sitting_out": player in after.sitting_out}
            transaction.execute(_UPDATE_ENTRANT, {**id, "player": player, **state})
        if closed:  # each keeps any result that its match has given it meanwhile
            places = [
                {**id, "in_round": each.round, "at_board": each.board, **_outcome(each)} for each in closed
            ]
            transaction.execute(_CLOSE, places)
        if replaced:
            save_pairings(transaction, after.id, replaced)
        if ruled:
            upsert(transaction.connection, rulings, *ruled)

    return write


def save_pairings(transaction: Transaction, tournament_id: str, some: list[Pairing]) -> None:
    rows = [
        {
            "tournament_id": tournament_id,
            "round": pairing.round,
            "board": pairing.board,
            "player_0": pairing.players[0],
            "player_1": pairing.players[1] if len(pairing.players) == 2 else None,
            "room_code": pairing.room,
            **_outcome(pairing),
        }
        for pairing in some
    ]
    upsert(transaction.connection, pairings, *rows)


def _outcome(pairing: Pairing) -> dict[str, Any]:
    return {"match_id": pairing.match, **(pairing.result or {"winner": None, "reason": None})}


def _changing_columns(tournament: Tournament) -> dict[str, Any]:
    return {
        "stopped": tournament.stopped,
        "break_seconds": tournament.break_seconds,
        "changed_at": tournament.changed_at,
        "due_at": tournament.due_at,
        "champions": json.dumps(tournament.champions),
    }


def _tournament(row: Any, **parts: Any) -> Tournament:
    return Tournament(
        id=row.id,
        club_id=row.club_id,
        terms=json.loads(row.terms),
        rounds=row.rounds,
        stopped=row.stopped,
        break_seconds=row.break_seconds,
        changed_at=row.changed_at,
        due_at=row.due_at,
        champions=tuple(json.loads(row.champions)),
        plain_buchholz=row.plain_buchholz,
        **parts,
    )


def _pairing(row: Any) -> Pairing:
    _, round, board, first, second, room, match, winner, reason = row[: len(pairings.c)]
    result: PairingResult | None = {"winner": winner, "reason": reason} if reason else None
    return Pairing(round, board, (first, second) if second else (first,), room, match, result)
