"""A tournament as it is shown."""

import json
from collections import defaultdict
from typing import Any, cast

from sqlalchemy import Connection, bindparam, select

from facedown.clubs import arbiter, queries, rulings, tournament_store
from facedown.clubs.namesakes import number_namesakes
from facedown.clubs.standings import Scoresheet
from facedown.clubs.tables import pairings, tournaments
from facedown.clubs.tournaments import Pairing
from facedown.clubs.wire import (
    Break,
    ListedTournament,
    Ruling,
    ShownPairing,
    SittingOut,
    TournamentInfo,
    TournamentState,
    TournamentSummary,
)
from facedown.domain.names import badged
from facedown.store.schema import rooms
from facedown.store.servers import play_time_offset

OPEN_PAIRINGS = (
    select(pairings, rooms.c.deadline)
    .join_from(pairings, tournaments)
    .join(rooms, rooms.c.code == pairings.c.room_code)
    .where(tournaments.c.club_id == bindparam("club"), tournament_store.IS_OPEN)
    .order_by(rooms.c.deadline)
)


class TournamentView:
    """One tournament at one moment. What is asked about a single player costs the same at any size."""

    def __init__(self, connection: Connection, row: Any) -> None:
        self.tournament = tournament = tournament_store.load(connection, row.id)
        self.offset = play_time_offset(connection)
        sheet = Scoresheet(tournament)
        self.rounds_of = sheet.rounds
        self.standings = {each["player"]: each for each in sheet.standings()}  # in order
        self._deadlines = {
            each.room_code: each.deadline + self.offset
            for each in connection.execute(OPEN_PAIRINGS, {"club": row.club_id})
            if each.deadline is not None
        }
        self.pairings_of: dict[str, dict[int, Pairing]] = defaultdict(dict)  # by player and round
        for pairing in tournament.pairings:
            for player in pairing.players:
                self.pairings_of[player][pairing.round] = pairing
        next_round_at = tournament.next_round_at
        leaders = [id for id, each in self.standings.items() if each["rank"] == 1 and each["points"]]
        self.state: TournamentState = {
            **listed(row),
            "champions": leaders if tournament.finished else [],
            "rounds_begun": tournament.rounds_begun,
            "finished": tournament.finished,
            "break_seconds": tournament.break_seconds,
            "next_round_at": None if next_round_at is None else next_round_at + self.offset,
        }
        self.rulings = [self._ruling(number, each) for number, each in enumerate(tournament.rulings)]

    @property
    def summary(self) -> TournamentSummary:
        return {**self.state, "standings": list(self.standings.values()), "rulings": self.rulings}

    def pairings_in(self, round: int) -> list[Pairing]:
        return [each for each in self.tournament.pairings if each.round == round]

    def shown(self, pairing: Pairing) -> ShownPairing:
        return {
            "board": pairing.board,
            "room": pairing.room,
            "match": pairing.match,
            "players": list(pairing.players),
            "result": pairing.result,
            "points": [pairing.points(seat) for seat in range(len(pairing.players))],
            "deadline": self._deadlines.get(pairing.room),
        }

    def may_enter(self, player_id: str, date: float) -> bool:
        """Whether the member could enter it, or come back, and then be paired."""
        standing = self.standings.get(player_id)
        if standing and not (standing["withdrawn"] or standing["sitting_out"]):
            return False
        refusal = arbiter.why_no_entry(self.tournament, date - self.offset, is_entrant=bool(standing))
        return self.tournament.has_rounds_left and not refusal

    def wanted(self, player_id: str, date: float) -> Break | SittingOut | None:
        tournament, standing = self.tournament, self.standings.get(player_id)
        if standing is None or standing["withdrawn"]:
            return None
        if standing["sitting_out"]:
            until = tournament.return_by + self.offset if tournament.finished else None
            sitting_out: SittingOut = {"kind": "sitting_out", "tournament": tournament.id, "until": until}
            others = (
                each for each in tournament.entrants if each != player_id and each not in tournament.withdrawn
            )
            has_more = any(frozenset((player_id, each)) not in tournament.met for each in others)
            return sitting_out if has_more and self.may_enter(player_id, date) else None
        ends = self.state["next_round_at"]
        return (
            None if ends is None else {"kind": "break", "round": tournament.rounds_begun + 1, "until": ends}
        )

    def _ruling(self, number: int, stored: dict[str, Any]) -> Ruling:
        shown = {key: value for key, value in stored.items() if key != "changes"}
        return cast(
            "Ruling", {**shown, "number": number, "can_undo": rulings.can_undo(self.tournament, stored)}
        )


def read_tournament(connection: Connection, typed_id: str) -> TournamentInfo:
    row = tournament_store.row_of(connection, typed_id)
    view = TournamentView(connection, row)
    rounds: list[list[ShownPairing]] = [[] for _ in range(view.tournament.rounds_begun)]
    for pairing in view.tournament.pairings:
        rounds[pairing.round - 1].append(view.shown(pairing))
    names = {
        each.id: badged(each.name, each.declared_bot) for each in queries.everyone(connection, row.club_id)
    }
    return {
        **view.summary,
        "rounds": rounds,
        "names": {id: names[id] for id in view.standings},
        "namesakes": {id: number for id, number in number_namesakes(names).items() if id in view.standings},
    }


def listed(row: Any) -> ListedTournament:
    return {
        "id": row.id,
        "terms": json.loads(row.terms),
        "planned_rounds": row.rounds,
        "created_at": row.created_at,
        "champions": json.loads(row.champions),
    }
