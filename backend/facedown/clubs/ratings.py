"""Ratings within a club, by the Weng-Lin method of the openskill library."""

from typing import NamedTuple

from openskill.models import PlackettLuce

from facedown.engine.types import Seat

_MODEL = PlackettLuce()
_POINTS_PER_MU = 40
_PROVISIONAL_MATCHES = 5


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    matches: int = 0

    @property
    def shown(self) -> int:
        return round(1500 + (self.mu - _MODEL.mu) * _POINTS_PER_MU)

    @property
    def provisional(self) -> bool:
        return self.matches < _PROVISIONAL_MATCHES


def rated(before: list[Rating], winner: Seat | None) -> list[Rating]:
    """Both players' ratings after a match, in seat order."""
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    after = _MODEL.rate(teams, ranks=[float(winner == 1), float(winner == 0)])
    return [Rating(new.mu, new.sigma, old.matches + 1) for [new], old in zip(after, before, strict=True)]
