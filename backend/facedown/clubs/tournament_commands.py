"""The commands for tournaments: each checks who asks, has the arbiter decide, and plans the rows."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from facedown.clubs import arbiter, queries, tournament_store
from facedown.clubs.arbiter import Decision
from facedown.clubs.pairing import next_round
from facedown.clubs.plans import Plan
from facedown.clubs.tournaments import Pairing, Tournament
from facedown.clubs.wire import NewRuling
from facedown.domain.codes import new_room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Pace, Terms
from facedown.settings import Settings

MOST_TOURNAMENTS = 1000

NoShowSeconds = Mapping[Pace, float]


def no_show_seconds(settings: Settings) -> NoShowSeconds:
    return {"live": settings.no_show_seconds, "slow": settings.slow_wait_seconds}


class Draft(NamedTuple):
    """A round that was paired ahead, so that the club was not kept waiting for it."""

    tournament: Tournament
    pairings: list[Pairing]


def create(plan: Plan, by: str, terms: Terms, rounds: int | None) -> str:
    queries.require_organiser(plan.connection, plan.club.id, by)
    if tournament_store.count_in(plan.connection, plan.club.id) >= MOST_TOURNAMENTS:
        raise Refusal(
            "full",
            f"A club may hold {MOST_TOURNAMENTS} tournaments. Start a new club.",
            "too_many_tournaments",
            most=MOST_TOURNAMENTS,
        )
    tournament = Tournament(new_room_code(), plan.club.id, terms, rounds)
    plan.write(tournament_store.create, tournament)
    return tournament.id


def enter(plan: Plan, id: str, by: str, player_id: str) -> None:
    if by == player_id:
        queries.require_member(plan.connection, plan.club.id, by)
    else:
        queries.require_organiser(plan.connection, plan.club.id, by)
        queries.named_member(plan.connection, plan.club.id, player_id)
    tournament = tournament_store.load(plan.connection, id)
    _plan(plan, tournament, by, arbiter.enter(tournament, by, player_id))


def withdraw(plan: Plan, id: str, by: str, player_id: str) -> None:
    if by != player_id:
        queries.require_organiser(plan.connection, plan.club.id, by)
    if tournament_store.is_active(plan.connection, id, player_id):
        tournament = tournament_store.load(plan.connection, id)
        _plan(plan, tournament, by, arbiter.withdraw(tournament, by, player_id))


def withdraw_from_all(plan: Plan, by: str, player_id: str) -> None:
    for id in tournament_store.entered_by(plan.connection, plan.club.id, player_id):
        withdraw(plan, id, by, player_id)


def stop(plan: Plan, id: str, by: str) -> None:
    tournament = _for_organiser(plan.connection, plan.club.id, id, by)
    _plan(plan, tournament, by, arbiter.stop(tournament, by))


def rule(
    plan: Plan, id: str, by: str, place: tuple[int, int], ruling: NewRuling, waits: NoShowSeconds
) -> None:
    tournament = _for_organiser(plan.connection, plan.club.id, id, by)
    decision = arbiter.rule(tournament, by, place, ruling)
    _plan(plan, tournament, by, decision)
    _seat(plan, tournament, decision.paired, waits)


def ready_for_round(connection: Connection, club_id: str, id: str, by: str) -> Tournament:
    tournament = _for_organiser(connection, club_id, id, by)
    arbiter.check_round_may_start(tournament)
    return tournament


def start_round(plan: Plan, by: str, draft: Draft, waits: NoShowSeconds) -> None:
    tournament = ready_for_round(plan.connection, plan.club.id, draft.tournament.id, by)
    _seat(
        plan, tournament, draft.pairings if tournament == draft.tournament else next_round(tournament), waits
    )


def _for_organiser(connection: Connection, club_id: str, id: str, by: str) -> Tournament:
    queries.require_organiser(connection, club_id, by)
    return tournament_store.load(connection, id)


def _plan(plan: Plan, tournament: Tournament, by: str, decision: Decision) -> None:
    id = tournament.id
    plan.end({each.pairing.room: each.end for each in decision.ended if each.pairing.room})
    if decision.entered:
        number = tournament_store.entry_number(plan.connection, id, decision.entered)
        plan.write(tournament_store.enter, id, decision.entered, number)
    if decision.withdrawn:
        plan.write(tournament_store.withdraw, id, decision.withdrawn, erase=not tournament.pairings)
    if decision.stopped:
        plan.write(tournament_store.stop, id)
    if decision.closed:
        plan.write(tournament_store.set_results, id, decision.closed, only_open=True)
    if decision.corrected:
        plan.write(tournament_store.set_results, id, decision.corrected, only_open=False)
    if decision.ruling:
        number = tournament_store.count_rulings(plan.connection, id)
        plan.write(tournament_store.add_ruling, id, number, {"by": by, "at": time.time(), **decision.ruling})


def _seat(plan: Plan, tournament: Tournament, pairings: Sequence[Pairing], waits: NoShowSeconds) -> None:
    """Opens a room for each pairing but a bye."""
    if not pairings:
        return
    members, seated = queries.members_of(plan.connection, plan.club.id), []
    deadline = plan.now + waits[tournament.terms["pace"]]
    for pairing in pairings:
        if pairing.result is None:
            if not set(pairing.players) <= members.keys():
                raise queries.no_such_member()
            room = plan.open_room(tournament.terms, [members[player] for player in pairing.players], deadline)
            pairing = pairing._replace(room=room)
        seated.append(pairing)
    plan.write(tournament_store.save_pairings, tournament.id, seated)
