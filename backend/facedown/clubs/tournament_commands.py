"""Plans a command for a tournament: checks who asks, has the arbiter decide, and seats new pairings."""

import json
from collections.abc import Mapping, Sequence

from facedown.clubs import arbiter, queries, tournament_store
from facedown.clubs.commands import Command, Enter, Rule, SitOut, Undo, Withdraw
from facedown.clubs.edits import with_pairings
from facedown.clubs.plans import Plan
from facedown.clubs.tournaments import Pairing, Tournament
from facedown.domain.codes import new_room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Pace, Terms

MOST_TOURNAMENTS = 1000
BOARDS_PER_COMMIT = 20  # a larger round is seated in pieces, so that other tables' moves get their turn

NoShowSeconds = Mapping[Pace, float]


def create(plan: Plan, by: str, terms: Terms, rounds: int | None, break_seconds: float | None) -> str:
    queries.require_organiser(plan.connection, plan.club.id, by)
    if tournament_store.count_in(plan.connection, plan.club.id) >= MOST_TOURNAMENTS:
        raise Refusal(
            "full",
            f"A club may hold {MOST_TOURNAMENTS} tournaments. Start a new club.",
            "too_many_tournaments",
            most=MOST_TOURNAMENTS,
        )
    tournament = Tournament(new_room_code(), plan.club.id, terms, rounds, break_seconds=break_seconds)
    plan.write(tournament_store.create, tournament)
    return tournament.id


def request(plan: Plan, id: str, by: str, command: Command, waits: NoShowSeconds) -> bool:
    """A member may speak for themselves. All else is for organisers. Returns as `carry_out` does."""
    connection, club_id = plan.connection, plan.club.id
    if isinstance(command, Enter | SitOut | Withdraw) and command.player == by:
        if not isinstance(command, Withdraw):
            queries.require_member(connection, club_id, by)
    else:
        queries.require_organiser(connection, club_id, by)
        if isinstance(command, Enter):
            queries.named_member(connection, club_id, command.player)
    return carry_out(plan, id, command, waits)


def carry_out(plan: Plan, id: str, command: Command, waits: NoShowSeconds) -> bool:
    """Returns whether pairings are left for `seat_more`."""
    before, after = _decide(plan, id, command)
    waiting = [pairing for pairing in after.open_pairings if pairing.room is None]
    after = with_pairings(after, _seat(plan, after.terms, waiting[:BOARDS_PER_COMMIT], waits))
    if after != before:
        plan.write(tournament_store.changes(before, after))
    return len(waiting) > BOARDS_PER_COMMIT


def seat_more(plan: Plan, id: str, waits: NoShowSeconds) -> bool:
    """Returns whether more may be left."""
    if waiting := tournament_store.unseated(plan.connection, id, BOARDS_PER_COMMIT):
        terms = json.loads(tournament_store.row_of(plan.connection, id).terms)
        plan.write(tournament_store.save_pairings, id, _seat(plan, terms, waiting, waits))
    return len(waiting) == BOARDS_PER_COMMIT


def withdraw_from_all(plan: Plan, by: str | None, player_id: str) -> None:
    for id in tournament_store.entered_by(plan.connection, plan.club.id, player_id):
        plan.write(tournament_store.changes(*_decide(plan, id, Withdraw(by, player_id))))


def _decide(plan: Plan, id: str, command: Command) -> tuple[Tournament, Tournament]:
    """Plans the ends of matches. Returns the tournament before and after."""
    before = tournament_store.load(plan.connection, id)
    after, endings = arbiter.decide(before, command, plan.now)
    ends = {each.pairing.room: each.end for each in endings if each.pairing.room}
    plan.end(
        ends, or_plan_again=isinstance(command, Rule | Undo)
    )  # a ruling must never overwrite a result unseen
    return before, after


def _seat(plan: Plan, terms: Terms, pairings: Sequence[Pairing], waits: NoShowSeconds) -> list[Pairing]:
    seated = queries.occupants(plan.connection, [player for each in pairings for player in each.players])
    deadline = plan.now + waits[terms["pace"]]
    return [
        each._replace(room=plan.open_room(terms, [seated[player] for player in each.players], deadline))
        for each in pairings
    ]
