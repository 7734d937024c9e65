"""What the core's changes mean to clubs. Each is written in the change's own transaction, so exactly once."""

import time
from collections.abc import Sequence

from sqlalchemy import bindparam, select

from facedown.alerts import queue
from facedown.bus.topics import Topic
from facedown.clubs.ratings import Rating, rated
from facedown.clubs.tables import challenges, clubs, pairings, rated_matches, ratings
from facedown.clubs.topics import CLUB
from facedown.domain.events import Change, MatchEnded, MatchStarted
from facedown.domain.models import Room
from facedown.store.drivers import upsert
from facedown.store.transaction import Handlers, Transaction

# Built once: every move waits while a result is written.
_LOCK = select(clubs.c.id).filter_by(id=bindparam("club")).with_for_update(key_share=True)
_DECIDE = pairings.update().filter_by(room_code=bindparam("room"), reason=None)
_RATING = select(*ratings.c["mu", "sigma", "matches"]).where(
    *(column == bindparam(column.name) for column in ratings.primary_key)
)
_ADD_RESULT = rated_matches.insert()


class ClubHandlers(Handlers):
    def rooms_changed(self, transaction: Transaction, changes: Sequence[Change]) -> None:
        in_clubs = [(change.room.club, change) for change in changes if change.room.club]
        # Every server locks clubs in the same order, which avoids deadlocks.
        for club_id, change in sorted(in_clubs, key=lambda each: each[0]):
            for event in change.events:
                if isinstance(event, MatchStarted | MatchEnded):
                    transaction.publish(Topic(CLUB, club_id))
                if isinstance(event, MatchEnded) and event.result["reason"] != "aborted":
                    lock_club(transaction, club_id)
                    _record(transaction, change.room, event)

    def room_removed(self, transaction: Transaction, code: str, club_id: str | None) -> None:
        if club_id:
            # Its open pairing can't be played, so it scores nothing. An organiser can have it replayed.
            transaction.execute(
                _DECIDE, {"room": code, "winner": None, "reason": "forfeit", "deadline": None}
            )
            transaction.publish(Topic(CLUB, club_id))

    def player_erased(self, transaction: Transaction, player_id: str) -> None:
        # A challenge's alert holds the challenger's name.
        queue.cancel(transaction, select(challenges.c.id).filter_by(challenger_id=player_id))


def lock_club(transaction: Transaction, club_id: str) -> None:
    """For a change that is decided inside the transaction: other servers wait for the commit."""
    transaction.execute(_LOCK, {"club": club_id}).all()
    transaction.publish(Topic(CLUB, club_id))


def _record(transaction: Transaction, room: Room, ended: MatchEnded) -> None:
    """Decides the room's pairing, if it has an open one, and rates the match."""
    transaction.execute(
        _DECIDE, {"room": room.code, "match_id": ended.match.id, "deadline": None, **ended.result}
    )
    players, winner = [occupant.player_id for occupant in room.seats if occupant], ended.result["winner"]
    keys = [{"club_id": room.club, "player_id": player, "game": room.game} for player in players]
    before = [Rating(*transaction.execute(_RATING, key).first() or ()) for key in keys]
    row = {"match_id": ended.match.id, "club_id": room.club, "game": room.game, "ended_at": time.time()}
    for seat, rating in enumerate(rated(before, winner)):
        upsert(transaction.connection, ratings, {**keys[seat], **rating._asdict()})
        row |= {f"player_{seat}": players[seat], f"rating_{seat}": rating.shown}
    transaction.execute(_ADD_RESULT, {**row, "winner": winner})
