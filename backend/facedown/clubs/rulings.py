"""The arbiter's part for rulings, and for taking them back. Ratings stay as the matches were played."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from facedown.clubs.commands import Decision, Ending, Rule, Stop, Undo
from facedown.clubs.edits import (
    at_another_table,
    forfeited,
    over,
    with_pairings,
    with_players,
    without_players,
)
from facedown.clubs.tournaments import Pairing, PairingResult, Tournament
from facedown.domain.errors import Refusal
from facedown.engine.types import other

Ruling = dict[str, Any]  # a wire.Ruling, with `changes`: each pairing as it was, and the result it was given


def recorded(
    decision: Decision,
    by: str,
    kind: str,
    players: Sequence[str],
    before: Sequence[Pairing] = (),
    **more: Any,
) -> Decision:
    """With the ruling added to the record. `before` has any changed pairing whose match it did not end."""
    after = decision.tournament
    changed = {each.place: each for each in (*before, *(ending.pairing for ending in decision.endings))}
    changes = [
        {"before": list(each), "result": after.by_place[place].result} for place, each in changed.items()
    ]
    ruling = {"by": by, "kind": kind, "players": list(players), "changes": changes, **more}
    return decision._replace(tournament=replace(after, rulings=(*after.rulings, ruling)))


def rule(tournament: Tournament, command: Rule) -> Decision:
    pairing, asked = tournament.by_place.get(command.place), command.ruling
    if pairing is None or len(pairing.players) == 1:
        raise Refusal("not_found", "No two players were paired at that round and board.")
    if (
        asked.get("expected", pairing.result) != pairing.result
        or asked.get("room", pairing.room) != pairing.room
    ):
        raise _changed()
    kind, winner = asked["kind"], asked.get("winner")
    if kind == "replay":
        if refusal := _why_no_replay(tournament, pairing):
            raise refusal
        after = _replayed(tournament, [pairing])
    else:
        result: PairingResult = {"winner": winner, "reason": "forfeit" if kind == "forfeit" else "corrected"}
        if result == pairing.result:
            return Decision(tournament)
        after = with_pairings(tournament, [pairing._replace(result=result)])
    loser = None if winner is None else other(winner)
    ending = Ending(pairing, "forfeit" if kind == "forfeit" else "abort", loser, pairing.seat_of(command.by))
    decision = Decision(after, [] if pairing.result else [ending])
    return recorded(
        decision, command.by, kind, pairing.players, [pairing], round=pairing.round, winner=winner
    )


def stop(tournament: Tournament, command: Stop) -> Decision:
    """Pairings that are still open give nobody a point."""
    if tournament.finished:
        return Decision(tournament)
    endings = [Ending(each, "abort", by=each.seat_of(command.by)) for each in tournament.open_pairings]
    after = replace(with_pairings(tournament, map(forfeited, endings)), stopped=True)
    return recorded(Decision(after, endings), command.by, "stop", [])


def can_undo(tournament: Tournament, ruling: Ruling) -> bool:
    """False once what it did has been overtaken, and for an earlier release's, which kept too little."""
    if "changes" not in ruling or "undone_by" in ruling:
        return False
    if ruling["kind"] == "stop":
        return tournament.stopped
    player = ruling["players"][0]
    is_in = player in tournament.entrants and player not in tournament.withdrawn
    if ruling["kind"] == "add":
        return is_in and not tournament.finished
    if ruling["kind"] == "withdraw":
        has_a_place = tournament.has_rounds_left or (
            player in tournament.withdrawn and not tournament.stopped
        )
        return has_a_place and not is_in and player not in tournament.unavailable
    return any(
        before.result or (ruling["kind"] != "replay" and not tournament.stopped)
        for before in _unchanged_since(tournament, ruling)
    )


def undo(tournament: Tournament, command: Undo) -> Decision:
    """A match that the ruling ended can't go on, so its pairing is replayed."""
    if not 0 <= command.number < len(tournament.rulings):
        raise Refusal("not_found", "This tournament has no ruling with that number.")
    ruling = tournament.rulings[command.number]
    if "undone_by" in ruling:
        return Decision(tournament)
    if not can_undo(tournament, ruling):
        raise _changed()
    rulings = list(tournament.rulings)
    rulings[command.number] = {**ruling, "undone_by": command.by}
    after, unchanged = replace(tournament, rulings=tuple(rulings)), _unchanged_since(tournament, ruling)

    if ruling["kind"] == "add":
        return without_players(after, ruling["players"], command.by)
    if ruling["kind"] in ("withdraw", "stop"):
        after = replace(with_players(after, ruling["players"]), stopped=False)
        return Decision(_replayed(after, [each for each in unchanged if not _why_no_replay(after, each)]))
    [before] = unchanged
    if before.result is None:
        if refusal := _why_no_replay(after, before):
            raise refusal
        return Decision(_replayed(after, [before]))
    now = after.by_place[before.place]
    endings = [] if now.result else [Ending(now, "abort", by=now.seat_of(command.by))]
    return Decision(with_pairings(after, [before]), endings)


def _unchanged_since(tournament: Tournament, ruling: Ruling) -> list[Pairing]:
    """Those of the ruling's pairings that are as it left them, each as it was before."""
    found = []
    for change in ruling["changes"]:
        before = Pairing(*change["before"])
        now = tournament.by_place[before.place]
        if now.result == change["result"] and (now.room == before.room or ruling["kind"] == "replay"):
            found.append(now._replace(room=before.room, match=before.match, result=before.result))
    return found


def _why_no_replay(tournament: Tournament, pairing: Pairing) -> Refusal | None:
    players = set(pairing.players)
    if tournament.stopped:
        return over()
    if not (players.isdisjoint(tournament.withdrawn) and players.isdisjoint(tournament.unavailable)):
        return Refusal(
            "illegal", "One of those players has withdrawn. Add them again first.", "player_withdrawn"
        )
    elsewhere = any(
        each.place != pairing.place and players.intersection(each.players)
        for each in tournament.open_pairings
    )
    return at_another_table() if elsewhere or players & (tournament.busy | tournament.playing) else None


def _replayed(tournament: Tournament, pairings: Sequence[Pairing]) -> Tournament:
    """A player who was sitting out is back."""
    back = with_players(tournament, [player for each in pairings for player in each.players])
    return with_pairings(back, [Pairing(*each.place, each.players) for each in pairings])


def _changed() -> Refusal:
    return Refusal(
        "illegal", "That has changed since you looked. Look again before you rule.", "ruling_outdated"
    )
