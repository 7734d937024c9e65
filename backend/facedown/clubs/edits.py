"""The changes that the arbiter's decisions are made of."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from facedown.clubs.commands import Decision, Ending
from facedown.clubs.tournaments import Pairing, Tournament
from facedown.domain.errors import Refusal
from facedown.engine.types import other


def with_pairings(tournament: Tournament, pairings: Iterable[Pairing]) -> Tournament:
    """Each takes its place, or follows the rest."""
    by_place = tournament.by_place | {pairing.place: pairing for pairing in pairings}
    return replace(tournament, pairings=tuple(by_place.values()))


def with_players(tournament: Tournament, players: Collection[str]) -> Tournament:
    """They are paired from the next round on."""
    return replace(
        tournament,
        entrants=tuple(dict.fromkeys([*tournament.entrants, *players])),
        withdrawn=tournament.withdrawn.difference(players),
        sitting_out=tournament.sitting_out.difference(players),
    )


def without_players(tournament: Tournament, players: Collection[str], by: str | None) -> Decision:
    """They lose their open pairings, and keep their points. One who was never paired leaves no trace."""
    if not players:
        return Decision(tournament)
    endings = []
    for pairing in tournament.open_pairings:
        if leaving := [each for each in pairing.players if each in players]:
            loser = pairing.seat_of(leaving[0]) if len(leaving) == 1 else None
            endings.append(Ending(pairing, "forfeit", loser, pairing.seat_of(by)))
    erased = set(players).difference(each for pairing in tournament.pairings for each in pairing.players)
    after = replace(
        with_pairings(tournament, map(forfeited, endings)),
        entrants=tuple(each for each in tournament.entrants if each not in erased),
        withdrawn=tournament.withdrawn.union(players) - erased,
        sitting_out=tournament.sitting_out.difference(players),
    )
    return Decision(after, endings)


def forfeited(ending: Ending) -> Pairing:
    winner = None if ending.loser is None else other(ending.loser)
    return ending.pairing._replace(result={"winner": winner, "reason": "forfeit"})


def over() -> Refusal:
    return Refusal("illegal", "This tournament is over.", "tournament_over")


def at_another_table() -> Refusal:
    return Refusal("illegal", "A player is at another table. Wait until that match is over.", "player_busy")
