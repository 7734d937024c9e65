"""Reads a club as it is shown."""

import json
import time
from collections import defaultdict
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, select

from facedown.clubs import queries
from facedown.clubs.namesakes import number_namesakes
from facedown.clubs.queries import Club
from facedown.clubs.ratings import Rating
from facedown.clubs.tables import challenges, clubs, pairings, rated_matches, ratings, tournaments
from facedown.clubs.tournament_views import OPEN_PAIRINGS, TournamentView, listed
from facedown.clubs.wire import (
    Challenge,
    ClubInfo,
    ClubRoom,
    Meeting,
    Member,
    MyClub,
    MyPairing,
    Name,
    RatedMatch,
    ShownRating,
)
from facedown.domain.names import badged
from facedown.store.schema import matches, rooms, seats
from facedown.store.servers import play_time_offset

_RESULTS_SHOWN = 20


class ClubView:
    """A club at one moment. Nobody in it is marked online."""

    def __init__(self, connection: Connection, club: Club, earlier: Collection[str] = ()) -> None:
        """It has the latest tournament in full, and those whose ids are in `earlier`."""
        self.club = club
        self.notice, self.meeting = read_noticeboard(connection, club.id)
        everyone, rated = queries.everyone(connection, club.id), _ratings(connection, club.id)
        self._badged = {id: badged(name, declared_bot) for id, name, declared_bot, *_ in everyone}
        self._namesakes = number_namesakes(self._badged)
        self.names: dict[str, Name] = {
            id: {"name": name, "declared_bot": bool(declared_bot), "number": self._namesakes.get(id)}
            for id, name, declared_bot, *_ in everyone
        }
        self.members: dict[str, Member] = {
            id: {
                "id": id,
                "name": name,
                "online": False,
                "organiser": organiser,
                "declared_bot": bool(declared_bot),
                "ratings": rated[id],
            }
            for id, name, declared_bot, organiser, is_member in everyone
            if is_member
        }
        self._challenges = _challenges(connection, club.id, play_time_offset(connection))  # settled ones too
        self.open_challenges = [each for each in self._challenges if each["status"] == "open"]
        self._challenges_of: dict[str | None, list[Challenge]] = defaultdict(list)  # None is anyone
        for each in self._challenges:
            self._challenges_of[each["challenger"]].append(each)
            if each["status"] == "open":
                self._challenges_of[each["opponent"]].append(each)
        self.playing = _playing(connection, club.id)
        self.results = _results(connection, club.id)
        self._pairings_of = _open_pairings(connection, club.id)

        query = select(tournaments).filter_by(club_id=club.id).order_by(tournaments.c.created_at.desc())
        held = connection.execute(query).all()
        self.tournaments = {
            row.id: TournamentView(connection, row) for row in held if row is held[0] or row.id in earlier
        }
        self.latest = self.tournaments[held[0].id] if held else None
        self.listed = [listed(row) for row in held]
        if self.latest:
            self.listed[0]["champions"] = self.latest.state["champions"]

    @property
    def has_expired_challenge(self) -> bool:
        return bool(self._challenges) and self._challenges[0]["expires_at"] < time.time()

    def info(self, online: set[str]) -> ClubInfo:
        latest = self.latest
        last_round = latest.pairings_in(latest.tournament.rounds_begun) if latest else []
        return {
            "id": self.club.id,
            "name": self.club.name,
            "notice": self.notice,
            "meeting": self.meeting,
            "members": [{**each, "online": id in online} for id, each in self.members.items()],
            "namesakes": self._namesakes,
            "former": {id: name for id, name in self._badged.items() if id not in self.members},
            "challenges": self.open_challenges,
            "playing": self.playing,
            "results": self.results,
            "tournaments": self.listed,
            "tournament": latest.summary if latest else None,
            "pairings": [latest.shown(each) for each in last_round if latest],
        }

    def for_member(self, player_id: str) -> MyClub:
        found = {each["id"]: each for key in (player_id, None) for each in self._challenges_of.get(key, ())}
        mine = sorted(found.values(), key=lambda each: each["expires_at"])
        named = {player for each in mine for player in (each["challenger"], each["opponent"]) if player}
        latest, date = self.latest, time.time()
        shown: MyClub = {
            "id": self.club.id,
            "code": self.club.code,
            "name": self.club.name,
            "challenges": mine,
            "pairings": self._pairings_of.get(player_id, []),
            "tournament_rooms": [],
            "entering": None,
            "wanted": None,
            "names": {id: self._badged[id] for id in named if id in self.members},
            "namesakes": {id: self._namesakes[id] for id in named if id in self._namesakes},
        }
        if latest:
            if not latest.state["finished"]:
                shown["tournament_rooms"] = [
                    each.room for each in latest.pairings_of.get(player_id, {}).values() if each.room
                ]
            standing = latest.standings.get(player_id)
            if latest.may_enter(player_id, date) and not (standing and standing["withdrawn"]):
                shown["entering"] = latest.tournament.id
            shown["wanted"] = latest.wanted(player_id, date)
        return shown


def read_clubs(connection: Connection, wanted: Mapping[str, Collection[str]]) -> dict[str, ClubView]:
    """`wanted` has each club's id, with the ids of any earlier tournaments to read."""
    return {
        club.id: ClubView(connection, club, wanted[club.id])
        for club in queries.by_ids(connection, list(wanted))
    }


def read_my_clubs(connection: Connection, player_id: str) -> list[MyClub]:
    ids = queries.ids_of(connection, player_id)
    views = read_clubs(connection, dict.fromkeys(ids, ()))
    return [views[id].for_member(player_id) for id in ids]


def read_noticeboard(connection: Connection, club_id: str) -> tuple[str, Meeting | None]:
    notice, meeting = connection.execute(select(*clubs.c["notice", "meeting"]).filter_by(id=club_id)).one()
    return notice, meeting and json.loads(meeting)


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
    is_ruled = pairings.c.reason.in_(["corrected", "forfeit"]) & (pairings.c.match_id == matches.c.id)
    query = (
        select(rated_matches, pairings.c.reason, pairings.c.winner.label("ruled_winner"))
        .outerjoin(matches, matches.c.id == rated_matches.c.match_id)
        .outerjoin(pairings, (pairings.c.room_code == matches.c.room_code) & is_ruled)
        .where(rated_matches.c.club_id == club_id)
        .order_by(rated_matches.c.ended_at.desc())
    )
    return [
        {
            "match": row.match_id,
            "game": row.game,
            "players": [row.player_0, row.player_1],
            "winner": row.ruled_winner if row.reason else row.winner,
            "ruled": row.reason,
            "ratings": [row.rating_0, row.rating_1],
            "ended_at": row.ended_at,
        }
        for row in connection.execute(query.limit(_RESULTS_SHOWN))
    ]


def _open_pairings(connection: Connection, club_id: str) -> dict[str, list[MyPairing]]:
    found: dict[str, list[MyPairing]] = defaultdict(list)
    for row in connection.execute(OPEN_PAIRINGS, {"club": club_id}):
        for player_id in (row.player_0, row.player_1):
            found[player_id].append(
                {"tournament": row.tournament_id, "round": row.round, "room": row.room_code}
            )
    return found
