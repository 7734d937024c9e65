"""A beginner: shuffles the path, reveals cards ahead of Jack, and looks one move ahead."""

from random import Random

from facedown.games.yukatan_jack.bots.path import DIAMOND, DOWN, HEART, TRAP, moves, shuffled
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.cards import position

_LIKES = (TRAP, DOWN, HEART, DIAMOND)  # least to most


def lay(reveals: str, last: str, random: Random) -> str:
    return shuffled(last, random)


def reveal(sight: Sight, down: list[int], random: Random) -> list[int]:
    # A beginner's mistake, on purpose: a card behind Jack would give less away.
    return sorted(down, key=lambda space: (space <= position(sight.hand), random.random()))[:2]


def move(sight: Sight, random: Random) -> int:
    def liking(steps: int) -> tuple[int, float]:
        return _LIKES.index(sight.shown[position(sight.hand) + steps - 1]), random.random()

    return max(moves(sight.hand), key=liking)


PLAYER = Player(lay, reveal, move)
