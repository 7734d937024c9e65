"""Decides what a command does to a tournament, as the referee does for a room. No I/O.

The caller has checked that whoever asks may do so.
"""

from dataclasses import replace
from typing import assert_never

from facedown.clubs import rulings
from facedown.clubs.commands import (
    Command,
    Decision,
    Enter,
    MatchOver,
    Rule,
    SetBreak,
    SitOut,
    StartRound,
    Stop,
    Tick,
    Undo,
    Withdraw,
)
from facedown.clubs.edits import at_another_table, over, with_pairings, with_players, without_players
from facedown.clubs.pairing import next_round
from facedown.clubs.standings import champions_of
from facedown.clubs.tournaments import Tournament
from facedown.domain.errors import Refusal

_RETRY_SECONDS = 5  # for a round that waits for a player at another table


def decide(tournament: Tournament, command: Command, now: float) -> Decision:
    """Raises Refusal. A command that asks for nothing new leaves the tournament as it is."""
    decision = _decide(tournament, command, now)
    gone = _drop_unavailable(decision.tournament)
    after = gone.tournament
    facts = [(each.pairings, each.finished, each.break_seconds) for each in (tournament, after)]
    if facts[0] != facts[1]:
        after = replace(
            after, changed_at=now, due_at=now, champions=after.champions if after.finished else ()
        )
    return Decision(after, [*decision.endings, *gone.endings])


def why_no_entry(
    tournament: Tournament, now: float, *, is_entrant: bool, by_organiser: bool = False
) -> Refusal | None:
    """For a member who is not active in it."""
    if tournament.finished:
        may_reopen = by_organiser or (is_entrant and now < tournament.return_by)
        return None if tournament.has_rounds_left and may_reopen else over()
    if not (tournament.has_rounds_left or is_entrant):
        return Refusal("illegal", "The last round has begun, so it is too late to enter.", "last_round")
    return None


def why_no_round(tournament: Tournament) -> Refusal | None:
    if tournament.open_pairings:
        return Refusal("illegal", f"Round {tournament.rounds_begun} is not finished yet.", "round_unfinished")
    if tournament.finished:
        return over()
    if len(tournament.active) < 2:
        return Refusal("illegal", "A round needs at least two players.", "too_few_players")
    return None


def _decide(tournament: Tournament, command: Command, now: float) -> Decision:
    match command:
        case Enter():
            return _enter(tournament, command, now)
        case SitOut():
            return _sit_out(tournament, command)
        case Withdraw():
            return _withdraw(tournament, command)
        case StartRound():
            return _start_round(_drop_unavailable(tournament).tournament)
        case SetBreak():
            return Decision(replace(tournament, break_seconds=command.seconds))
        case Tick():
            return _tick(tournament, now)
        case MatchOver():
            return _match_over(tournament, command)
        case Rule():
            return rulings.rule(tournament, command)
        case Stop():
            return rulings.stop(tournament, command)
        case Undo():
            return rulings.undo(tournament, command)
        case _:
            assert_never(command)


def _enter(tournament: Tournament, command: Enter, now: float) -> Decision:
    by, player = command.by, command.player
    if player in tournament.active:
        return Decision(tournament)
    if refusal := why_no_entry(
        tournament, now, is_entrant=player in tournament.entrants, by_organiser=by != player
    ):
        raise refusal
    entered = Decision(with_players(tournament, [player]))
    return entered if by == player else rulings.recorded(entered, by, "add", [player])


def _sit_out(tournament: Tournament, command: SitOut) -> Decision:
    """From the next round on."""
    if tournament.finished:
        raise over()
    if command.player not in tournament.entrants or command.player in tournament.withdrawn:
        raise Refusal("illegal", "You are not in this tournament.", "not_entered")
    return Decision(replace(tournament, sitting_out=tournament.sitting_out | {command.player}))


def _withdraw(tournament: Tournament, command: Withdraw) -> Decision:
    by, player = command.by, command.player
    if tournament.finished or player not in tournament.entrants or player in tournament.withdrawn:
        return Decision(tournament)
    decision = without_players(tournament, [player], by)
    return decision if by is None or by == player else rulings.recorded(decision, by, "withdraw", [player])


def _drop_unavailable(tournament: Tournament) -> Decision:
    """Those who left the club after it had finished are withdrawn if it goes on again."""
    gone = tournament.unavailable.intersection(tournament.entrants) - tournament.withdrawn
    return without_players(tournament, () if tournament.finished else gone, None)


def _start_round(tournament: Tournament) -> Decision:
    if refusal := why_no_round(tournament):
        raise refusal
    if (free := _with_free_players(tournament)) is None:
        raise at_another_table()
    return Decision(with_pairings(free, next_round(free)))


def _with_free_players(tournament: Tournament) -> Tournament | None:
    """Whoever is in a friendly match sits out. None if the round must wait for a player."""
    playing = tournament.playing.intersection(tournament.active)
    free = replace(tournament, sitting_out=tournament.sitting_out | playing) if playing else tournament
    return None if why_no_round(free) or not free.busy.isdisjoint(free.active) else free


def _tick(tournament: Tournament, now: float) -> Decision:
    if tournament.open_pairings:
        return Decision(tournament)
    tournament = _drop_unavailable(tournament).tournament
    due_at = tournament.next_round_at
    if due_at is not None and due_at <= now:
        if _with_free_players(tournament):
            return _start_round(tournament)
        due_at = now + _RETRY_SECONDS
    return Decision(replace(tournament, due_at=due_at, champions=champions_of(tournament)))


def _match_over(tournament: Tournament, command: MatchOver) -> Decision:
    """Whoever did not come sits out."""
    for pairing in tournament.open_pairings:
        if pairing.room == command.room:
            after = with_pairings(tournament, [pairing._replace(match=command.match, result=command.result)])
            absent = {each for seat, each in enumerate(pairing.players) if seat != command.result["winner"]}
            return Decision(
                replace(after, sitting_out=after.sitting_out | absent) if command.no_show else after
            )
    return Decision(tournament)
