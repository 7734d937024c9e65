"""What `facedown admin` reads and changes of clubs."""

from sqlalchemy import Connection, select

from facedown.clubs import queries
from facedown.clubs.plans import Plan
from facedown.clubs.tables import clubs, members
from facedown.domain.errors import Refusal
from facedown.store.drivers import count
from facedown.store.servers import stored_play_time
from facedown.store.transaction import Transaction
from facedown.web.features import Link


def counts(connection: Connection) -> dict[str, int]:
    return {"clubs": count(connection, clubs)}


def links(connection: Connection) -> list[Link]:
    found = []
    for club in connection.execute(select(clubs).order_by(clubs.c.created_at)).all():
        if names := {each.id: each.name for each in queries.everyone(connection, club.id) if each.is_member}:
            found.append(Link(f"c/{club.code}", club.name, names))
    return found


def make_organiser(transaction: Transaction, code_or_link: str, player_id: str) -> str:
    """Returns the club's name."""
    connection = transaction.connection
    club = queries.find(connection, code_or_link.rpartition("/c/")[2].partition("/")[0])
    if not queries.member(connection, club.id, player_id):
        raise Refusal("not_found", "That player is not a member of that club.")
    transaction.execute(select(clubs.c.id).filter_by(id=club.id).with_for_update()).all()
    plan = Plan(connection, queries.by_ids(connection, [club.id])[0], stored_play_time(connection))
    plan.execute(members.update().filter_by(club_id=club.id, player_id=player_id).values(organiser=True))
    plan.store(transaction)
    return club.name
