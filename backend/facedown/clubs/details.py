"""Reads the parts of a club that a page asks for by themselves."""

import time
from collections import defaultdict

from sqlalchemy import Connection, select

from facedown.clubs import queries
from facedown.clubs.namesakes import number_namesakes
from facedown.clubs.tables import pairings, rated_matches
from facedown.clubs.tournament_store import IS_OPEN
from facedown.clubs.wire import HeadToHead, LivelyMatch, MemberRecord, RatingPoint, TableInClub
from facedown.domain.errors import Refusal
from facedown.domain.models import Room
from facedown.domain.names import badged
from facedown.store.rooms import occupants
from facedown.store.schema import rooms

_MOST_LIVELY = 8
_LIVELY_FOR = 120  # seconds after its last move, for a match that is no pairing


def read_member(connection: Connection, club_id: str, player_id: str) -> MemberRecord:
    theirs = (rated_matches.c.player_0 == player_id) | (rated_matches.c.player_1 == player_id)
    query = select(rated_matches).filter_by(club_id=club_id).where(theirs).order_by(rated_matches.c.ended_at)
    history: dict[str, list[RatingPoint]] = defaultdict(list)
    records: dict[tuple[str, str], HeadToHead] = {}
    for row in connection.execute(query):
        seat = int(row.player_1 == player_id)
        opponent, rating = (row.player_0, row.rating_1) if seat else (row.player_1, row.rating_0)
        history[row.game].append({"at": row.ended_at, "rating": rating})
        new: HeadToHead = {"opponent": opponent, "game": row.game, "wins": 0, "losses": 0, "draws": 0}
        record = records.setdefault((opponent, row.game), new)
        record["wins"] += row.winner == seat
        record["losses"] += row.winner == 1 - seat
        record["draws"] += row.winner is None
    return {"history": history, "head_to_head": list(records.values())}


def read_table(connection: Connection, room: Room, player_id: str | None) -> TableInClub:
    if room.club is None:
        raise Refusal("not_found", "That room belongs to no club.")
    [club], match = queries.by_ids(connection, [room.club]), room.match
    rated = connection.execute(select(rated_matches).filter_by(match_id=match and match.id)).first()
    is_first = match is not None and match.number == 1
    return {
        "name": club.name,
        "code": club.code if player_id and queries.member(connection, club.id, player_id) else None,
        "round": connection.scalar(select(pairings.c.round).filter_by(room_code=room.code))
        if is_first
        else None,
        "match": match and match.id,
        "numbers": _namesakes_at(connection, club.id, room),
        "ratings": [rated.rating_0, rated.rating_1] if rated else None,
        "ratings_before": [rated.before_0, rated.before_1] if rated and rated.before_0 is not None else None,
    }


def _namesakes_at(connection: Connection, club_id: str, room: Room) -> list[int | None] | None:
    """Only where the two have one name, since it reads all the members."""
    if not number_namesakes({each.id: badged(each.name, each.declared_bot) for each in room.seats if each}):
        return None
    numbers = _numbers_in(connection, club_id)
    return [numbers.get(player_id) for player_id in room.player_ids]


def _numbers_in(connection: Connection, club_id: str) -> dict[str, int]:
    everyone = queries.everyone(connection, club_id)
    return number_namesakes({each.id: badged(each.name, each.declared_bot) for each in everyone})


def read_lively_matches(connection: Connection, club_id: str) -> list[LivelyMatch]:
    """The latest to have moved first. While pairings are in play, only they count."""
    now = time.time()
    in_play = (
        select(*rooms.c["code", "game", "updated_at"])
        .where(rooms.c.club_id == club_id, rooms.c.begun, rooms.c.waiting_0 | rooms.c.waiting_1)
        .where(rooms.c.removed_at.is_(None))
        .order_by(rooms.c.updated_at.desc())
        .limit(_MOST_LIVELY)
    )
    paired = in_play.where(
        rooms.c.pace == "live", rooms.c.code.in_(select(pairings.c.room_code).where(IS_OPEN))
    )
    recent = in_play.where(rooms.c.updated_at > now - _LIVELY_FOR)
    found = connection.execute(paired).all() or connection.execute(recent).all()
    seated = occupants(connection, [row.code for row in found])
    numbers = _numbers_in(connection, club_id)
    return [
        {
            "room": row.code,
            "game": row.game,
            "names": [
                {"name": each.name, "declared_bot": each.declared_bot, "number": numbers.get(each.id)}
                for each in seated[row.code]
            ],
            "quiet_for": round(now - row.updated_at),
        }
        for row in found
    ]
