"""Reads clubs and their members."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, exists, select

from facedown.clubs.tables import clubs, members
from facedown.domain.codes import room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant, Player
from facedown.store.schema import players

_banned = players.alias("banned")
# A banned player is out of their clubs for as long as the ban lasts.
IS_MEMBER = members.c.left_at.is_(None) & ~exists().where(
    _banned.c.id == members.c.player_id, _banned.c.banned_at.is_not(None)
).correlate_except(_banned)


class Club(NamedTuple):
    id: str
    code: str
    name: str
    revision: int


_CLUBS = select(*clubs.c["id", "code", "name", "revision"])
_MEMBERS = select(*players.c["id", "name", "declared_bot"]).join(members).where(IS_MEMBER)


def find(connection: Connection, typed_code: str) -> Club:
    row = connection.execute(_CLUBS.filter_by(code=room_code(typed_code))).first()
    if row is None:
        raise Refusal(
            "not_found", "There is no club with that code. Its link may have been replaced.", "no_such_club"
        )
    return Club(*row)


def by_ids(connection: Connection, ids: list[str]) -> list[Club]:
    return [Club(*row) for row in connection.execute(_CLUBS.where(clubs.c.id.in_(ids)))]


def has_code(connection: Connection, typed_code: str) -> bool:
    return connection.execute(_CLUBS.filter_by(code=room_code(typed_code))).first() is not None


def ids_of(connection: Connection, player_id: str) -> list[str]:
    query = select(members.c.club_id).where(members.c.player_id == player_id, IS_MEMBER)
    return list(connection.scalars(query.order_by(members.c.joined_at)))


def member(connection: Connection, club_id: str, player_id: str) -> Occupant | None:
    if not player_id.isalnum():  # PostgreSQL can't even compare a NUL
        return None
    row = connection.execute(_MEMBERS.filter_by(club_id=club_id, player_id=player_id)).first()
    return Occupant.of_player(Player(*row)) if row else None


def occupants(connection: Connection, player_ids: list[str]) -> dict[str, Occupant]:
    query = select(*players.c["id", "name", "declared_bot"]).where(players.c.id.in_(player_ids))
    return {row.id: Occupant.of_player(Player(*row)) for row in connection.execute(query)}


def everyone(connection: Connection, club_id: str) -> Sequence[Any]:
    """The rows of all who were ever members, in the order of joining."""
    query = (
        select(*players.c["id", "name", "declared_bot"], members.c.organiser, IS_MEMBER.label("is_member"))
        .join_from(members, players)
        .where(members.c.club_id == club_id)
    )
    return connection.execute(query.order_by(members.c.joined_at, members.c.player_id)).all()


def require_member(connection: Connection, club_id: str, player_id: str) -> Occupant:
    if occupant := member(connection, club_id, player_id):
        return occupant
    raise Refusal(
        "forbidden", "Only the club's members can do that. Join it by its link first.", "members_only"
    )


def named_member(connection: Connection, club_id: str, player_id: str) -> Occupant:
    if occupant := member(connection, club_id, player_id):
        return occupant
    raise no_such_member()


def no_such_member() -> Refusal:
    return Refusal("not_found", "That player is no member of this club.", "no_such_member")


def require_organiser(connection: Connection, club_id: str, player_id: str) -> None:
    if player_id not in organisers(connection, club_id):
        raise Refusal("forbidden", "Only an organiser of the club can do that.", "organisers_only")


def organisers(connection: Connection, club_id: str) -> list[str]:
    query = select(members.c.player_id).where(members.c.club_id == club_id, members.c.organiser, IS_MEMBER)
    return list(connection.scalars(query))
