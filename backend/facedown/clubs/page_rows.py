"""The rows that a club's page shows: the first few of each list, and the reader's own."""

import heapq
import time
from collections.abc import Iterable, Iterator
from math import inf

from facedown.clubs import arbiter
from facedown.clubs.page_wire import PageMine, PageStanding, PageTournament, SharedRows, Show
from facedown.clubs.tournament_views import TournamentView
from facedown.clubs.views import ClubView
from facedown.clubs.wire import Member
from facedown.games import GAMES


def shared_rows(view: ClubView, online: set[str], show: Show) -> SharedRows:
    """What is the same for all who ask for that."""
    most, shown, latest = show["rows"], _tournament_for(view, show), view.latest
    found = [
        each for each in view.members.values() if show.get("find", "").casefold() in each["name"].casefold()
    ]
    boards = shown.pairings_in(_round_for(shown, show)) if shown else []
    in_round = {each.room for each in boards if not each.result}
    playing = [each for each in view.playing if each["room"] not in in_round]
    standings, rulings = list(shown.standings) if shown else [], shown.rulings if shown else []
    lists = (found, boards, playing, standings, rulings, view.open_challenges, view.listed)
    rows: SharedRows = {
        "club": {
            "id": view.club.id,
            "name": view.club.name,
            "notice": view.notice,
            "meeting": view.meeting,
            "member_count": len(view.members),
            "online_count": len(online & view.members.keys()),
            "tournament": _head(shown, show, len(boards), is_latest=shown is latest) if shown else None,
            "may_open_tournament": not latest
            or latest.state["finished"]
            or latest.state["terms"]["pace"] == "slow",
            "has_more": any(len(each) > most for each in lists),
        },
        "members": {
            each["id"]: {**each, "online": each["id"] in online} for each in _ladders(found, online, most)
        },
        "challenges": {each["id"]: each for each in view.open_challenges[:most]},
        "playing": {each["room"]: each for each in playing[:most]},
        "results": {each["match"]: each for each in view.results},
        "tournaments": {each["id"]: each for each in view.listed[:most]},
        "standings": {id: _standing(shown, id) for id in standings[:most] if shown},
        "pairings": {str(each.board): shown.shown(each) for each in boards[:most] if shown},
        "rulings": {str(each["number"]): each for each in rulings[-most:]},
        "names": {},
    }
    rows["names"] = {id: view.names[id] for id in _named_in(rows) if id}
    return rows


def my_rows(view: ClubView, show: Show, player_id: str | None) -> PageMine:
    """The cost is the same at any size."""
    shown, id = _tournament_for(view, show), player_id or ""
    member = view.members.get(id)
    standing = _standing(shown, id) if shown and id in shown.standings else None
    pairing = shown.pairings_of.get(id, {}).get(_round_for(shown, show)) if shown else None
    named = [id, *(each["opponent"] for each in (standing["rounds"] if standing else ()))]
    return {
        "member": {**member, "online": True} if member else None,
        "standing": standing,
        "pairing": shown.shown(pairing) if shown and pairing else None,
        "may_enter": bool(member and shown and shown.may_enter(id, time.time())),
        "names": {each: view.names[each] for each in named if each and each in view.names},
    }


def _tournament_for(view: ClubView, show: Show) -> TournamentView | None:
    return view.tournaments.get(show.get("tournament", ""), view.latest)


def _round_for(shown: TournamentView, show: Show) -> int:
    last = shown.tournament.rounds_begun
    return min(max(show.get("round", last), 1), last)


def _head(shown: TournamentView, show: Show, board_count: int, *, is_latest: bool) -> PageTournament:
    tournament = shown.tournament
    return {
        **shown.state,
        "round": _round_for(shown, show),
        "is_latest": is_latest,
        "changed_at": tournament.changed_at + shown.offset,
        "stopped": tournament.stopped,
        "plain_buchholz": tournament.plain_buchholz,
        "entrant_count": len(tournament.entrants),
        "board_count": board_count,
        "open_count": len(tournament.open_pairings),
        "may_start": not arbiter.why_no_round(tournament),
        "may_add": tournament.has_rounds_left,
    }


def _standing(shown: TournamentView, player_id: str) -> PageStanding:
    return {**shown.standings[player_id], "rounds": shown.rounds_of[player_id]}


def _ladders(members: list[Member], online: set[str], most: int) -> Iterator[Member]:
    """The top of each game's. Among the unrated, those who are here come first."""
    for game in GAMES:

        def place(member: Member, game: str = game) -> tuple[float, bool]:
            rating = member["ratings"].get(game)
            return -rating["rating"] if rating else inf, member["id"] not in online

        yield from heapq.nsmallest(most, members, key=place)


def _named_in(rows: SharedRows) -> Iterable[str | None]:
    yield from rows["members"]
    for challenge in rows["challenges"].values():
        yield from (challenge["challenger"], challenge["opponent"])
    for table in (rows["playing"], rows["results"], rows["pairings"], rows["rulings"]):
        for row in table.values():
            yield from row["players"]
    for ruling in rows["rulings"].values():
        yield from (ruling["by"], ruling.get("undone_by"))
    for tournament in rows["tournaments"].values():
        yield from tournament["champions"]
    for id, standing in rows["standings"].items():
        yield from (id, *(each["opponent"] for each in standing["rounds"]))
