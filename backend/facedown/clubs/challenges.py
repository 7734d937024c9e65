"""Challenges within a club. Each function is one transaction."""

import json
import time
from typing import Any

from sqlalchemy import Connection, select

from facedown.clubs.club_rooms import open_room
from facedown.domain.codes import new_room_code, room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Alert, Terms
from facedown.domain.names import badged
from facedown.games import GAMES
from facedown.store import alerts, clubs
from facedown.store.club_schema import challenges
from facedown.store.clubs import Club

MOST_OPEN = 10  # of one member in one club

_SETTLED = {"accepted": "has been accepted already", "declined": "was declined", "withdrawn": "was withdrawn"}


def create(
    connection: Connection,
    club: Club,
    by: str,
    opponent: str | None,
    terms: Terms,
    seconds: float,
    alert: bool,
) -> str:
    """One that is the same as an open one is that one, so a repeat is safe."""
    clubs.lock(connection, club.id)
    challenger, now = clubs.require_member(connection, club.id, by), time.time()
    if opponent is not None and clubs.named_member(connection, club.id, opponent) == challenger:
        raise Refusal("invalid", "opponent: you can't challenge yourself.")
    query = select(challenges).filter_by(club_id=club.id, challenger_id=by, status="open")
    mine = connection.execute(query.where(challenges.c.expires_at > now)).all()
    for row in mine:
        if (row.opponent_id, json.loads(row.terms)) == (opponent, terms):
            return str(row.id)
    if len(mine) >= MOST_OPEN:
        raise Refusal(
            "full",
            f"You may have {MOST_OPEN} open challenges. Withdraw one first.",
            "too_many_challenges",
            most=MOST_OPEN,
        )
    id = new_room_code()
    between = {"id": id, "club_id": club.id, "challenger_id": by, "opponent_id": opponent}
    offered = {"terms": json.dumps(terms), "expires_at": now + seconds, "status": "open"}
    connection.execute(challenges.insert(), between | offered)
    if opponent and alert:
        details = {
            "game": GAMES[terms["game"]].name,
            "opponent": badged(challenger.name, challenger.declared_bot),
        }
        alerts.add(connection, [Alert(opponent, f"c/{club.code}", "challenge", id, details=details)])
    return id


def accept(connection: Connection, typed_id: str, by: str) -> tuple[str, str]:
    """Returns the room's code, and the challenger. A repeat gives the same room."""
    row = _locked(connection, typed_id)
    accepter = clubs.require_member(connection, row.club_id, by)
    if row.status == "accepted" and row.opponent_id == by:
        return row.room_code, row.challenger_id
    _require_open(row)
    if by == row.challenger_id or row.opponent_id not in (None, by):
        raise Refusal("forbidden", "That challenge is not for you.")
    players = [clubs.named_member(connection, row.club_id, row.challenger_id), accepter]
    code = open_room(connection, row.club_id, json.loads(row.terms), players)
    _settle(connection, row, status="accepted", opponent_id=by, room_code=code)
    return code, row.challenger_id


def dismiss(connection: Connection, typed_id: str, by: str) -> None:
    """The challenger withdraws it, or its member declines."""
    row = _locked(connection, typed_id)
    if by not in (row.challenger_id, row.opponent_id):
        raise Refusal("forbidden", "That challenge is neither yours nor for you.")
    status = "withdrawn" if by == row.challenger_id else "declined"
    if row.status != status:
        _require_open(row)
        _settle(connection, row, status=status)


def _locked(connection: Connection, typed_id: str) -> Any:
    query = select(challenges).filter_by(id=room_code(typed_id))
    if row := connection.execute(query).first():
        clubs.lock(connection, row.club_id)
        row = connection.execute(query).first()  # another server may have held the lock
    if row is None:
        raise Refusal("not_found", "There is no such challenge. It may have expired.", "challenge_closed")
    return row


def _require_open(row: Any) -> None:
    if row.status != "open":
        raise Refusal("illegal", f"That challenge {_SETTLED[row.status]}.", "challenge_closed")
    if row.expires_at < time.time():
        raise Refusal("illegal", "That challenge has expired.", "challenge_closed")


def _settle(connection: Connection, row: Any, **values: object) -> None:
    connection.execute(challenges.update().filter_by(id=row.id).values(values))
    if row.opponent_id:
        alerts.cancel(connection, row.opponent_id, row.id)
