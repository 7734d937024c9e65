"""Founding a club, and the commands for its members and its link."""

import time

from sqlalchemy import Connection, select

from facedown.clubs import challenges, queries, tournament_commands
from facedown.clubs.plans import Plan
from facedown.clubs.queries import IS_MEMBER, Club
from facedown.clubs.tables import clubs, members
from facedown.domain.codes import new_room_code
from facedown.domain.errors import Refusal
from facedown.store.drivers import count, upsert
from facedown.store.transaction import Transaction

MOST_MEMBERS = 2000
MOST_CLUBS_OF_A_PLAYER = 100


def found(transaction: Transaction, name: str, player_id: str) -> Club:
    club = Club(new_room_code(), new_room_code(), name, 0)
    transaction.execute(clubs.insert(), {**club._asdict(), "created_at": time.time()})
    _add(transaction, club.id, player_id, organiser=True)
    return club


def check_may_join_another(connection: Connection, player_id: str) -> None:
    if len(queries.ids_of(connection, player_id)) >= MOST_CLUBS_OF_A_PLAYER:
        raise Refusal(
            "full",
            f"A player may be in {MOST_CLUBS_OF_A_PLAYER} clubs. Leave one first.",
            "too_many_clubs",
            most=MOST_CLUBS_OF_A_PLAYER,
        )


def join(plan: Plan, typed_code: str, player_id: str) -> None:
    """Whoever joins a club that has no organiser becomes one."""
    connection = plan.connection
    club = queries.find(connection, typed_code)  # the link may have been replaced while this waited its turn
    before = connection.execute(select(members).filter_by(club_id=club.id, player_id=player_id)).first()
    if before and before.left_at is None:
        return
    if before and before.barred_code == club.code:
        raise Refusal(
            "forbidden",
            "You were removed from this club. Only a new link can bring you back.",
            "removed_from_club",
        )
    size = _size(plan)
    if size >= MOST_MEMBERS:
        raise Refusal(
            "full", f"This club is full: it may have {MOST_MEMBERS} members.", "club_full", most=MOST_MEMBERS
        )
    check_may_join_another(connection, player_id)
    plan.write(
        _add,
        club.id,
        player_id,
        organiser=not queries.organisers(connection, club.id),
        since=before.joined_at if before else None,
    )


def set_organiser(plan: Plan, by: str, player_id: str, organiser: bool) -> None:
    queries.require_organiser(plan.connection, plan.club.id, by)
    queries.named_member(plan.connection, plan.club.id, player_id)
    if not organiser:
        _require_another_organiser(plan, player_id)
    plan.execute(
        members.update().filter_by(club_id=plan.club.id, player_id=player_id).values(organiser=organiser)
    )


def remove(plan: Plan, by: str, player_id: str) -> None:
    """A member leaves, or an organiser removes them. Their ratings and results stay."""
    club = plan.club
    if by != player_id:
        queries.require_organiser(plan.connection, club.id, by)
    queries.named_member(plan.connection, club.id, player_id)
    if _size(plan) > 1:
        _require_another_organiser(plan, player_id)
    tournament_commands.withdraw_from_all(plan, by, player_id)
    gone = {"left_at": time.time(), "organiser": False, "barred_code": None if by == player_id else club.code}
    plan.execute(members.update().filter_by(club_id=club.id, player_id=player_id).values(gone))
    challenges.withdraw_all_of(plan, player_id)


def note_ban(plan: Plan, player_id: str) -> None:
    """If that leaves no organiser, the role goes to the person who has been a member longest."""
    tournament_commands.withdraw_from_all(plan, None, player_id)
    challenges.withdraw_all_of(plan, player_id)
    if not queries.organisers(plan.connection, plan.club.id):
        left = [each for each in queries.everyone(plan.connection, plan.club.id) if each.is_member]
        for heir in sorted(left, key=lambda each: bool(each.declared_bot))[:1]:
            plan.execute(
                members.update().filter_by(club_id=plan.club.id, player_id=heir.id).values(organiser=True)
            )


def replace_code(plan: Plan, by: str) -> str:
    queries.require_organiser(plan.connection, plan.club.id, by)
    code = new_room_code()
    plan.execute(clubs.update().filter_by(id=plan.club.id).values(code=code))
    return code


def _add(
    transaction: Transaction, club_id: str, player_id: str, *, organiser: bool, since: float | None = None
) -> None:
    row = {
        "club_id": club_id,
        "player_id": player_id,
        "organiser": organiser,
        "joined_at": since or time.time(),
    }
    upsert(transaction.connection, members, {**row, "left_at": None, "barred_code": None})


def _size(plan: Plan) -> int:
    return count(plan.connection, members, members.c.club_id == plan.club.id, IS_MEMBER)


def _require_another_organiser(plan: Plan, player_id: str) -> None:
    if queries.organisers(plan.connection, plan.club.id) == [player_id]:
        raise Refusal(
            "illegal", "A club needs an organiser. Make another member one first.", "last_organiser"
        )
