"""Clubs and their members. Every change begins by locking its club."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, bindparam, func, select

from facedown.domain.codes import new_room_code, room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant, Player
from facedown.store.club_schema import challenges, clubs, members, members_online
from facedown.store.drivers import upsert
from facedown.store.schema import players, servers
from facedown.store.servers import DEAD_AFTER, shared_time

MOST_MEMBERS = 2000
MOST_CLUBS_OF_A_PLAYER = 100

IS_MEMBER = members.c.left_at.is_(None)


class Club(NamedTuple):
    id: str
    code: str
    name: str
    revision: int


_CLUBS = select(*clubs.c["id", "code", "name", "revision"])
_MEMBERS = select(*players.c["id", "name", "declared_bot"]).join(members).where(IS_MEMBER)
_LOCK = clubs.update().filter_by(id=bindparam("club")).values(revision=clubs.c.revision + 1)


def count(connection: Connection, table: Table, *conditions: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(table).where(*conditions)).scalar_one()


def find(connection: Connection, typed_code: str) -> Club:
    row = connection.execute(_CLUBS.filter_by(code=room_code(typed_code))).first()
    if row is None:
        raise Refusal(
            "not_found", "There is no club with that code. Its link may have been replaced.", "no_such_club"
        )
    return Club(*row)


def by_ids(connection: Connection, ids: list[str]) -> list[Club]:
    return [Club(*row) for row in connection.execute(_CLUBS.where(clubs.c.id.in_(ids)))]


def ids_of(connection: Connection, player_id: str) -> list[str]:
    query = select(members.c.club_id).where(members.c.player_id == player_id, IS_MEMBER)
    return list(connection.scalars(query.order_by(members.c.joined_at)))


def lock(connection: Connection, club_id: str) -> None:
    connection.execute(_LOCK, {"club": club_id})


def member(connection: Connection, club_id: str, player_id: str) -> Occupant | None:
    if not player_id.isalnum():  # PostgreSQL can't even compare a NUL
        return None
    row = connection.execute(_MEMBERS.filter_by(club_id=club_id, player_id=player_id)).first()
    return Occupant.of_player(Player(*row)) if row else None


def members_of(connection: Connection, club_id: str) -> dict[str, Occupant]:
    rows = connection.execute(_MEMBERS.filter_by(club_id=club_id))
    return {row.id: Occupant.of_player(Player(*row)) for row in rows}


def require_member(connection: Connection, club_id: str, player_id: str) -> Occupant:
    if occupant := member(connection, club_id, player_id):
        return occupant
    raise Refusal(
        "forbidden", "Only the club's members can do that. Join it by its link first.", "members_only"
    )


def named_member(connection: Connection, club_id: str, player_id: str) -> Occupant:
    if occupant := member(connection, club_id, player_id):
        return occupant
    raise Refusal("not_found", "That player is no member of this club.", "no_such_member")


def require_organiser(connection: Connection, club_id: str, player_id: str) -> None:
    if player_id not in _organisers(connection, club_id):
        raise Refusal("forbidden", "Only an organiser of the club can do that.", "organisers_only")


def _organisers(connection: Connection, club_id: str) -> list[str]:
    query = select(members.c.player_id).where(members.c.club_id == club_id, members.c.organiser, IS_MEMBER)
    return list(connection.scalars(query))


def create(connection: Connection, name: str, player_id: str) -> Club:
    club = Club(new_room_code(), new_room_code(), name, 0)
    connection.execute(clubs.insert(), {**club._asdict(), "created_at": time.time()})
    join(connection, club, player_id)
    return club


def join(connection: Connection, club: Club, player_id: str) -> None:
    """Whoever joins an empty club organises it."""
    lock(connection, club.id)
    before = connection.execute(select(members).filter_by(club_id=club.id, player_id=player_id)).first()
    if before and before.left_at is None:
        return
    if before and before.barred_code == club.code:
        raise Refusal(
            "forbidden",
            "You were removed from this club. Only a new link can bring you back.",
            "removed_from_club",
        )
    size = count(connection, members, members.c.club_id == club.id, IS_MEMBER)
    if size >= MOST_MEMBERS:
        raise Refusal(
            "full", f"This club is full: it may have {MOST_MEMBERS} members.", "club_full", most=MOST_MEMBERS
        )
    if len(ids_of(connection, player_id)) >= MOST_CLUBS_OF_A_PLAYER:
        raise Refusal(
            "full",
            f"A player may be in {MOST_CLUBS_OF_A_PLAYER} clubs. Leave one first.",
            "too_many_clubs",
            most=MOST_CLUBS_OF_A_PLAYER,
        )
    row = {"club_id": club.id, "player_id": player_id, "organiser": size == 0, "joined_at": time.time()}
    upsert(connection, members, {**row, "left_at": None, "barred_code": None})


def set_organiser(connection: Connection, club: Club, by: str, player_id: str, organiser: bool) -> None:
    lock(connection, club.id)
    require_organiser(connection, club.id, by)
    named_member(connection, club.id, player_id)
    connection.execute(
        members.update().filter_by(club_id=club.id, player_id=player_id).values(organiser=organiser)
    )
    _require_an_organiser(connection, club.id)


def remove(connection: Connection, club: Club, by: str, player_id: str) -> None:
    """A member leaves, or an organiser removes them. Their ratings and results stay."""
    lock(connection, club.id)
    if by != player_id:
        require_organiser(connection, club.id, by)
    named_member(connection, club.id, player_id)
    gone = {"left_at": time.time(), "organiser": False, "barred_code": None if by == player_id else club.code}
    connection.execute(members.update().filter_by(club_id=club.id, player_id=player_id).values(gone))
    theirs = (challenges.c.challenger_id == player_id) | (challenges.c.opponent_id == player_id)
    withdraw = challenges.update().filter_by(club_id=club.id, status="open").where(theirs)
    connection.execute(withdraw.values(status="withdrawn"))
    _require_an_organiser(connection, club.id)


def _require_an_organiser(connection: Connection, club_id: str) -> None:
    if not _organisers(connection, club_id) and count(
        connection, members, members.c.club_id == club_id, IS_MEMBER
    ):
        raise Refusal(
            "illegal", "A club needs an organiser. Make another member one first.", "last_organiser"
        )


def replace_code(connection: Connection, club: Club, by: str) -> str:
    lock(connection, club.id)
    require_organiser(connection, club.id, by)
    code = new_room_code()
    connection.execute(clubs.update().filter_by(id=club.id).values(code=code))
    return code


def note_new_name(connection: Connection, player_id: str) -> None:
    """Clubs that they have left show it too."""
    for club_id in sorted(connection.scalars(select(members.c.club_id).filter_by(player_id=player_id))):
        lock(connection, club_id)


def publish_online(connection: Connection, server_id: str, player_ids: set[str]) -> None:
    connection.execute(members_online.delete().filter_by(server_id=server_id))
    if player_ids:
        rows = [{"server_id": server_id, "player_id": player_id} for player_id in player_ids]
        connection.execute(members_online.insert(), rows)


def online_elsewhere(connection: Connection, server_id: str) -> set[str]:
    query = select(members_online.c.player_id).join(servers, servers.c.id == members_online.c.server_id)
    alive = servers.c.beat_at > shared_time(connection) - DEAD_AFTER
    return set(connection.scalars(query.where(alive, servers.c.id != server_id)))
