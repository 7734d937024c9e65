"""What a match's end means to its club. It is written in the move's own transaction, and so exactly once."""

from sqlalchemy import Connection, bindparam, select

from facedown.domain.events import Change, MatchEnded, MatchStarted
from facedown.domain.ratings import Rating, rated
from facedown.store import clubs
from facedown.store.club_schema import pairings, rated_matches, ratings
from facedown.store.drivers import upsert

# Built once: every move waits while a result is written.
_DECIDE = pairings.update().filter_by(room_code=bindparam("room"), reason=None)
_RATING = select(*ratings.c["mu", "sigma", "matches"]).where(
    *(column == bindparam(column.name) for column in ratings.primary_key)
)
_ADD_RESULT = rated_matches.insert()


def record(connection: Connection, change: Change, now: float) -> None:
    room, club_id = change.room, change.room.club
    assert club_id
    for event in change.events:
        if isinstance(event, MatchStarted | MatchEnded):
            clubs.lock(connection, club_id)
        if not isinstance(event, MatchEnded) or event.result["reason"] == "aborted":
            continue
        decided = {"match_id": event.match.id, "deadline": None, **event.result}
        connection.execute(_DECIDE, {"room": room.code, **decided})

        players = [occupant.player_id for occupant in room.seats if occupant]
        keys = [{"club_id": club_id, "player_id": player, "game": room.game} for player in players]
        before = [Rating(*connection.execute(_RATING, key).first() or ()) for key in keys]
        row = {"match_id": event.match.id, "club_id": club_id, "game": room.game, "ended_at": now}
        for seat, rating in enumerate(rated(before, event.result["winner"])):
            upsert(connection, ratings, {**keys[seat], **rating._asdict()})
            row |= {f"player_{seat}": players[seat], f"rating_{seat}": rating.shown}
        connection.execute(_ADD_RESULT, {**row, "winner": event.result["winner"]})
