"""What the core's changes mean to clubs. Each is written in the change's own transaction, so exactly once."""

import time
from collections.abc import Sequence

from sqlalchemy import bindparam, select

from facedown.alerts import queue
from facedown.bus.topics import Topic
from facedown.clubs import arbiter, membership, queries, tournament_store
from facedown.clubs.commands import MatchOver
from facedown.clubs.plans import Plan
from facedown.clubs.queries import IS_MEMBER
from facedown.clubs.ratings import Rating, rated
from facedown.clubs.tables import (
    challenges,
    clubs,
    members,
    rated_matches,
    ratings,
    unrated_matches,
)
from facedown.clubs.topics import CLUB
from facedown.domain.events import Change, DomainEvent, MatchEnded, MatchSeen, MatchStarted
from facedown.domain.models import Room
from facedown.engine.types import UNCOUNTED
from facedown.store.drivers import count, upsert
from facedown.store.servers import stored_play_time
from facedown.store.transaction import Handlers, Transaction

# Built once: every move waits while a result is written.
_LOCK = select(clubs.c.id).filter_by(id=bindparam("club")).with_for_update(key_share=True)
_RATING = select(*ratings.c["mu", "sigma", "matches"]).where(
    *(column == bindparam(column.name) for column in ratings.primary_key)
)
_IS_UNRATED = select(unrated_matches).filter_by(match_id=bindparam("match"))
_ADD_RESULT = rated_matches.insert()


class ClubHandlers(Handlers):
    def rooms_changed(self, transaction: Transaction, changes: Sequence[Change]) -> None:
        in_clubs = [(change.room.club, change) for change in changes if change.room.club]
        # Every server locks clubs in the same order, which avoids deadlocks.
        for club_id, change in sorted(in_clubs, key=lambda each: each[0]):
            for event in change.events:
                if isinstance(event, MatchStarted | MatchEnded) or _may_move_deadline(change, event):
                    transaction.publish(Topic(CLUB, club_id))
                if isinstance(event, MatchStarted) and event.match.number > 1:
                    _check_membership(transaction, change.room, event.match.id)
                if isinstance(event, MatchEnded) and event.result["reason"] != "aborted":
                    transaction.execute(_LOCK, {"club": club_id}).all()
                    match = event.match
                    no_show = not match.begun and match.deadline is not None and change.at >= match.deadline
                    over = MatchOver(change.room.code, match.id, {**event.result}, no_show)
                    _decide_pairing(transaction, over, change.at)
                    _rate(transaction, change.room, event)

    def room_removed(self, transaction: Transaction, code: str, club_id: str | None) -> None:
        if club_id:
            # Its open pairing can't be played, so it scores nothing. An organiser can have it replayed.
            void = MatchOver(code, None, {"winner": None, "reason": "forfeit"})
            _decide_pairing(transaction, void, stored_play_time(transaction.connection))
            transaction.publish(Topic(CLUB, club_id))

    def player_banned(self, transaction: Transaction, player_id: str) -> None:
        connection = transaction.connection
        theirs = select(members.c.club_id).filter_by(player_id=player_id, left_at=None)
        for club_id in sorted(connection.scalars(theirs)):
            transaction.execute(_LOCK, {"club": club_id}).all()  # so that the plan can't be overtaken
            [club] = queries.by_ids(connection, [club_id])
            plan = Plan(connection, club, stored_play_time(connection))
            membership.note_ban(plan, player_id)
            plan.store(transaction)

    def player_erased(self, transaction: Transaction, player_id: str) -> None:
        # A challenge's alert holds the challenger's name.
        queue.cancel(transaction, select(challenges.c.id).filter_by(challenger_id=player_id))


def _decide_pairing(transaction: Transaction, command: MatchOver, now: float) -> None:
    if before := tournament_store.load_open_pairing(transaction.connection, command.room):
        tournament_store.changes(before, arbiter.decide(before, command, now).tournament)(transaction)


def _may_move_deadline(change: Change, event: DomainEvent) -> bool:
    match = change.room.match
    return (
        isinstance(event, MatchSeen) and match is not None and match.deadline is not None and all(match.seen)
    )


def _check_membership(transaction: Transaction, room: Room, match_id: str) -> None:
    """For a rematch. A room's first match is only ever dealt to members."""
    seated = (members.c.club_id == room.club) & members.c.player_id.in_(room.player_ids)
    if count(transaction.connection, members, seated, IS_MEMBER) < 2:
        transaction.execute(unrated_matches.insert(), {"match_id": match_id})


def _rate(transaction: Transaction, room: Room, ended: MatchEnded) -> None:
    if (
        ended.result["reason"] in UNCOUNTED
        or transaction.execute(_IS_UNRATED, {"match": ended.match.id}).all()
    ):
        return
    players, winner = room.player_ids, ended.result["winner"]
    keys = [{"club_id": room.club, "player_id": player, "game": room.game} for player in players]
    before = [Rating(*transaction.execute(_RATING, key).first() or ()) for key in keys]
    row = {"match_id": ended.match.id, "club_id": room.club, "game": room.game, "ended_at": time.time()}
    for seat, rating in enumerate(rated(before, winner)):
        upsert(transaction.connection, ratings, {**keys[seat], **rating._asdict()})
        row |= {
            f"player_{seat}": players[seat],
            f"rating_{seat}": rating.shown,
            f"before_{seat}": before[seat].shown,
        }
    transaction.execute(_ADD_RESULT, {**row, "winner": winner})
