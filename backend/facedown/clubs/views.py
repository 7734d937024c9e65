"""Reads a club, a tournament or a member's record as they are shown. None holds the club's code."""

import json
import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from facedown.clubs import queries, tournament_store
from facedown.clubs.queries import Club
from facedown.clubs.ratings import Rating
from facedown.clubs.tables import (
    challenges,
    entrants,
    members,
    pairings,
    rated_matches,
    ratings,
    tournaments,
)
from facedown.clubs.tournaments import Pairing, Tournament
from facedown.clubs.wire import (
    Challenge,
    ClubInfo,
    ClubRoom,
    HeadToHead,
    ListedTournament,
    MemberRecord,
    MyClub,
    MyPairing,
    RatedMatch,
    RatingPoint,
    ShownPairing,
    ShownRating,
    TournamentInfo,
    TournamentSummary,
)
from facedown.domain.names import badged
from facedown.store.schema import matches, players, rooms, seats
from facedown.store.servers import play_time_offset

_RESULTS_SHOWN = 20

_OPEN_PAIRINGS = (
    select(pairings, rooms.c.deadline)
    .join_from(pairings, tournaments)
    .join(rooms, rooms.c.code == pairings.c.room_code)
    .where(tournaments.c.club_id == bindparam("club"), pairings.c.reason.is_(None))
    .order_by(rooms.c.deadline)
)


class ClubView(NamedTuple):
    """A club at one moment. Nobody in `info` is marked online."""

    club: Club
    info: ClubInfo
    names: dict[str, str]  # of its members
    challenges: list[Challenge]  # with those that are settled, until they expire
    pairings: dict[str, list[MyPairing]]  # open ones, by player
    entrants: frozenset[str]  # of the latest tournament
    tournament_rooms: dict[str, list[str]]  # by player, while the latest tournament goes on

    @property
    def has_expired_challenge(self) -> bool:
        return bool(self.challenges) and self.challenges[0]["expires_at"] < time.time()

    def shown(self, online: set[str]) -> ClubInfo:
        return {
            **self.info,
            "members": [{**each, "online": each["id"] in online} for each in self.info["members"]],
        }

    def for_member(self, player_id: str) -> MyClub:
        mine = [
            each
            for each in self.challenges
            if each["challenger"] == player_id
            or (each["status"] == "open" and each["opponent"] in (None, player_id))
        ]
        named = {player for each in mine for player in (each["challenger"], each["opponent"])}
        latest, entering = self.info["tournament"], None
        if latest and not latest["finished"] and player_id not in self.entrants:
            entering = latest["id"]
        return {
            "id": self.club.id,
            "code": self.club.code,
            "name": self.club.name,
            "challenges": mine,
            "pairings": self.pairings.get(player_id, []),
            "tournament_rooms": self.tournament_rooms.get(player_id, []),
            "entering": entering,
            "names": {player: self.names[player] for player in named if player and player in self.names},
        }


def read_clubs(connection: Connection, ids: Iterable[str]) -> dict[str, ClubView]:
    return {club.id: read_club(connection, club) for club in queries.by_ids(connection, list(ids))}


def read_my_clubs(connection: Connection, player_id: str) -> list[MyClub]:
    ids = queries.ids_of(connection, player_id)
    views = read_clubs(connection, ids)
    return [views[id].for_member(player_id) for id in ids]


def read_club(connection: Connection, club: Club) -> ClubView:
    query = (
        select(members, *players.c["name", "declared_bot"]).join(players).where(members.c.club_id == club.id)
    )
    everyone = connection.execute(query.order_by(members.c.joined_at)).all()
    present, rated = [row for row in everyone if row.left_at is None], _ratings(connection, club.id)
    offset = play_time_offset(connection)
    recent = _challenges(connection, club.id, offset)
    deadlines = _deadlines(connection, club.id, offset)
    held = select(tournaments).filter_by(club_id=club.id).order_by(tournaments.c.created_at.desc())
    listed = [_listed(row) for row in connection.execute(held)]
    latest = tournament_store.load(connection, listed[0]["id"]) if listed else None
    last_round = latest.rounds_begun if latest else 0
    info: ClubInfo = {
        "id": club.id,
        "name": club.name,
        "members": [
            {
                "id": row.player_id,
                "name": row.name,
                "online": False,
                "organiser": row.organiser,
                "declared_bot": bool(row.declared_bot),
                "ratings": rated[row.player_id],
            }
            for row in present
        ],
        "former": {
            row.player_id: badged(row.name, row.declared_bot) for row in everyone if row.left_at is not None
        },
        "challenges": [each for each in recent if each["status"] == "open"],
        "playing": _playing(connection, club.id),
        "results": _results(connection, club.id),
        "tournaments": listed,
        "tournament": latest and _summary(connection, listed[0], latest),
        "pairings": [
            _shown(each, deadlines)
            for each in (latest.pairings if latest else ())
            if each.round == last_round
        ],
    }
    names = {row.player_id: badged(row.name, row.declared_bot) for row in present}
    return ClubView(
        club,
        info,
        names,
        recent,
        _open_pairings(connection, club.id),
        frozenset(latest.entrants if latest else ()),
        _rooms_by_player(latest) if latest and not latest.finished else {},
    )


def read_tournament(connection: Connection, typed_id: str) -> TournamentInfo:
    tournament = tournament_store.load(connection, typed_id)
    deadlines = _deadlines(connection, tournament.club_id, play_time_offset(connection))
    rounds: list[list[ShownPairing]] = [[] for _ in range(tournament.rounds_begun)]
    for pairing in tournament.pairings:
        rounds[pairing.round - 1].append(_shown(pairing, deadlines))
    named = (
        select(*players.c["id", "name", "declared_bot"]).join(entrants).filter_by(tournament_id=tournament.id)
    )
    summary = _summary(connection, _listed(tournament_store.row_of(connection, tournament.id)), tournament)
    return {
        **summary,
        "rounds": rounds,
        "names": {id: badged(*rest) for id, *rest in connection.execute(named)},
    }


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


def _ratings(connection: Connection, club_id: str) -> dict[str, dict[str, ShownRating]]:
    found: dict[str, dict[str, ShownRating]] = defaultdict(dict)
    for row in connection.execute(select(ratings).filter_by(club_id=club_id)):
        rating = Rating(row.mu, row.sigma, row.matches)
        found[row.player_id][row.game] = {
            "rating": rating.shown,
            "matches": row.matches,
            "provisional": rating.provisional,
        }
    return found


def _challenges(connection: Connection, club_id: str, offset: float) -> list[Challenge]:
    query = select(challenges).filter_by(club_id=club_id).where(challenges.c.lapses_at > time.time() - offset)
    return [
        {
            "id": row.id,
            "challenger": row.challenger_id,
            "opponent": row.opponent_id,
            "terms": json.loads(row.terms),
            "expires_at": row.lapses_at + offset,
            "status": row.status,
            "room": row.room_code,
        }
        for row in connection.execute(query.order_by(challenges.c.lapses_at))
    ]


def _playing(connection: Connection, club_id: str) -> list[ClubRoom]:
    query = (
        select(rooms.c.code, rooms.c.game, seats.c.player_id)
        .join_from(rooms, seats)
        .join(matches, matches.c.id == rooms.c.match_id)
        .where(rooms.c.club_id == club_id, matches.c.reason.is_(None))
        .order_by(matches.c.started_at.desc(), rooms.c.code, seats.c.seat)
    )
    found: dict[str, ClubRoom] = {}
    for code, game, player_id in connection.execute(query):
        found.setdefault(code, {"room": code, "game": game, "players": []})["players"].append(player_id)
    return list(found.values())


def _results(connection: Connection, club_id: str) -> list[RatedMatch]:
    query = select(rated_matches).filter_by(club_id=club_id).order_by(rated_matches.c.ended_at.desc())
    return [
        {
            "match": row.match_id,
            "game": row.game,
            "players": [row.player_0, row.player_1],
            "winner": row.winner,
            "ratings": [row.rating_0, row.rating_1],
            "ended_at": row.ended_at,
        }
        for row in connection.execute(query.limit(_RESULTS_SHOWN))
    ]


def _open_pairings(connection: Connection, club_id: str) -> dict[str, list[MyPairing]]:
    found: dict[str, list[MyPairing]] = defaultdict(list)
    for row in connection.execute(_OPEN_PAIRINGS, {"club": club_id}):
        for player_id in (row.player_0, row.player_1):
            found[player_id].append(
                {"tournament": row.tournament_id, "round": row.round, "room": row.room_code}
            )
    return found


def _rooms_by_player(tournament: Tournament) -> dict[str, list[str]]:
    found = defaultdict(list)
    for pairing in tournament.pairings:
        for player_id in pairing.players if pairing.room else ():
            found[player_id].append(str(pairing.room))
    return found


def _deadlines(connection: Connection, club_id: str, offset: float) -> dict[str | None, float]:
    """Of the club's open pairings, by room."""
    rows = connection.execute(_OPEN_PAIRINGS, {"club": club_id})
    return {row.room_code: row.deadline + offset for row in rows if row.deadline is not None}


def _listed(row: Any) -> ListedTournament:
    return {
        "id": row.id,
        "terms": json.loads(row.terms),
        "planned_rounds": row.rounds,
        "created_at": row.created_at,
    }


def _summary(connection: Connection, listed: ListedTournament, tournament: Tournament) -> TournamentSummary:
    return {
        **listed,
        "rounds_begun": tournament.rounds_begun,
        "standings": tournament.standings(),
        "rulings": tournament_store.rulings_of(connection, tournament.id),
        "finished": tournament.finished,
    }


def _shown(pairing: Pairing, deadlines: dict[str | None, float]) -> ShownPairing:
    return {
        "board": pairing.board,
        "room": pairing.room,
        "match": pairing.match,
        "players": list(pairing.players),
        "result": pairing.result,
        "points": [pairing.points(seat) for seat in range(len(pairing.players))],
        "deadline": deadlines.get(pairing.room),
    }
