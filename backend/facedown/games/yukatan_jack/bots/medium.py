"""A club player: spoils the good routes, shows little, and counts suits, but never suspects a bluff."""

from random import Random

from facedown.games.yukatan_jack.bots.path import TRAP, least_telling, moves, payoff, routes, shuffled
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.odds import of_move, worth

_TRIES = 4


def lay(reveals: str, last: str, random: Random) -> str:
    """Of a few shuffles, the one whose best route pays least."""
    layouts = [shuffled(last, random) for _ in range(_TRIES)]
    return min(layouts, key=lambda layout: max(payoff(layout, route) for route in routes()))


def reveal(sight: Sight, down: list[int], random: Random) -> list[int]:
    return least_telling(sight.hand, down)


def move(sight: Sight, random: Random) -> int:
    """The best move if the face-down cards lay at random."""
    path = sight.shown.replace(TRAP, "S")

    def liking(steps: int) -> tuple[float, float]:
        return round(worth(of_move(path, sight.hand, sight.carrying, steps)), 6), random.random()

    return max(moves(sight.hand), key=liking)


PLAYER = Player(lay, reveal, move)
