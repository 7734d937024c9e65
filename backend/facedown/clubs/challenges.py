"""The commands for challenges within a club."""

import json
from typing import Any

from sqlalchemy import Connection, select

from facedown.alerts import queue
from facedown.alerts.deciding import Alert
from facedown.clubs import queries, tournament_store
from facedown.clubs.edits import at_another_table
from facedown.clubs.plans import Plan
from facedown.clubs.tables import challenges
from facedown.domain.codes import new_room_code, room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Terms
from facedown.domain.names import badged
from facedown.games import GAMES

MOST_OPEN = 10  # of one member in one club

_SETTLED = {"accepted": "has been accepted already", "declined": "was declined", "withdrawn": "was withdrawn"}


def create(plan: Plan, by: str, opponent: str | None, terms: Terms, seconds: float, alert: bool) -> str:
    """Idempotent: if the same challenge is open already, its id is returned."""
    connection, club = plan.connection, plan.club
    challenger, now = queries.require_member(connection, club.id, by), plan.now
    if opponent is not None and queries.named_member(connection, club.id, opponent) == challenger:
        raise Refusal("invalid", "opponent: you can't challenge yourself.")
    query = select(challenges).filter_by(club_id=club.id, challenger_id=by, status="open")
    mine = connection.execute(query.where(challenges.c.lapses_at > now)).all()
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
    offered = {"terms": json.dumps(terms), "lapses_at": now + seconds, "status": "open"}
    plan.execute(challenges.insert().values(between | offered))
    if opponent and alert:
        details = {
            "game": GAMES[terms["game"]].name,
            "opponent": badged(challenger.name, challenger.declared_bot),
        }
        sent = Alert(opponent, f"c/{club.code}", "challenge", id, details=details, lapses_at=now + seconds)
        plan.write(queue.add, [sent._replace(urgent=terms["pace"] == "live")])
    return id


def accept(plan: Plan, typed_id: str, by: str) -> str:
    """Returns the room's code. A repeat gives the same room."""
    row = find(plan.connection, typed_id)
    accepter = queries.require_member(plan.connection, row.club_id, by)
    if row.status == "accepted" and row.opponent_id == by:
        return str(row.room_code)
    _require_open(plan, row)
    if by == row.challenger_id or row.opponent_id not in (None, by):
        raise Refusal("forbidden", "That challenge is not for you.")
    players = [queries.named_member(plan.connection, row.club_id, row.challenger_id), accepter]
    terms, ids = json.loads(row.terms), (row.challenger_id, by)
    if terms["pace"] == "live" and not tournament_store.at_live_tables(
        plan.connection, row.club_id
    ).isdisjoint(ids):
        raise at_another_table()
    code = plan.open_room(terms, players)
    _withdraw_crossed(plan, row, by)
    _settle(plan, row, status="accepted", opponent_id=by, room_code=code)
    return code


def dismiss(plan: Plan, typed_id: str, by: str) -> None:
    """The challenger withdraws it, or the challenged member declines."""
    row = find(plan.connection, typed_id)
    if by not in (row.challenger_id, row.opponent_id):
        raise Refusal("forbidden", "That challenge is neither yours nor for you.")
    status = "withdrawn" if by == row.challenger_id else "declined"
    if row.status != status:
        _require_open(plan, row)
        _settle(plan, row, status=status)


def withdraw_all_of(plan: Plan, player_id: str) -> None:
    """The open challenges from and to a member who is leaving."""
    theirs = (challenges.c.challenger_id == player_id) | (challenges.c.opponent_id == player_id)
    query = select(challenges).filter_by(club_id=plan.club.id, status="open").where(theirs)
    for row in plan.connection.execute(query.where(challenges.c.lapses_at > plan.now)).all():
        _settle(plan, row, status="withdrawn")


def find(connection: Connection, typed_id: str) -> Any:
    row = connection.execute(select(challenges).filter_by(id=room_code(typed_id))).first()
    if row is None:
        raise Refusal("not_found", "There is no such challenge. It may have expired.", "challenge_closed")
    return row


def _withdraw_crossed(plan: Plan, accepted: Any, by: str) -> None:
    """The accepter's own challenges to the same member, at the same pace."""
    crossed = select(challenges).filter_by(
        club_id=plan.club.id, challenger_id=by, opponent_id=accepted.challenger_id, status="open"
    )
    for row in plan.connection.execute(crossed).all():
        if json.loads(row.terms)["pace"] == json.loads(accepted.terms)["pace"]:
            _settle(plan, row, status="withdrawn")


def _require_open(plan: Plan, row: Any) -> None:
    if row.status != "open":
        raise Refusal("illegal", f"That challenge {_SETTLED[row.status]}.", "challenge_closed")
    if row.lapses_at < plan.now:
        raise Refusal("illegal", "That challenge has expired.", "challenge_closed")


def _settle(plan: Plan, row: Any, **values: object) -> None:
    plan.execute(challenges.update().filter_by(id=row.id).values(values))
    if row.opponent_id:
        plan.write(queue.cancel, [row.id])
