"""The hard Jack's table: for each hand, a tiny network from what he knows to the odds of each move.

He can meet too many positions to list. A network has an answer for them all, and fits in a few kilobytes.
"""

import math
import struct
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import combinations, islice
from operator import mul
from typing import NamedTuple

from facedown.games.yukatan_jack.bots.path import DIAMOND, DOWN, HEART, TRAP, Hand, Position, moves
from facedown.games.yukatan_jack.cards import MOVES, SPACES

# The hands that leave Jack a choice, in the order of the file.
HANDS = sorted({hand for size in range(2, 6) for hand in combinations(MOVES, size) if moves(hand)[1:]})
# A network never says never. A move this unlikely is a blunder that it has all but ruled out.
LEAST_ODDS = 0.005


class Network(NamedTuple):
    units: list[list[float]]  # each has a weight for each fact
    moves: list[list[float]]  # each has a weight for each unit


def facts(position: Position) -> list[float]:
    """What Jack knows, as numbers near zero.

    For each space within reach: how surely it is a trap, how surely a diamond, and whether it is face down.
    Then the face-down cards by kind, and the diamonds that he carries.
    """
    traps, diamonds, hearts = position.hidden
    down = traps + diamonds + hearts
    counted = (2 * traps / down - 1, 2 * diamonds / down - 1)
    faces = {TRAP: (1, -1, 0), DIAMOND: (-1, 1, 0), HEART: (-1, -1, 0), DOWN: (*counted, 1)}
    return [
        *(fact for face in position.ahead for fact in faces[face]),
        *counted,
        *(count / 2 for count in position.hidden),
        *(position.carrying == count for count in range(len(MOVES) - len(position.hand) + 1)),
    ]


def odds(reveals: str, position: Position) -> list[float]:
    """How often to play each of `moves(position.hand)`."""
    if len(moves(position.hand)) == 1:
        return [1.0]
    network, known = load(reveals)[position.hand], facts(position)
    layer = [max(0.0, sum(map(mul, unit, known))) for unit in network.units]
    scores = [sum(map(mul, move, layer)) for move in network.moves]
    weights = [math.exp(score - max(scores)) for score in scores]
    weights = [weight if weight >= LEAST_ODDS * sum(weights) else 0.0 for weight in weights]
    return [weight / sum(weights) for weight in weights]


def file_name(reveals: str) -> str:
    return f"jack-{reveals}.bin"


def pack(networks: Iterable[Network]) -> bytes:
    """16-bit floats: for each network its number of units, their weights, and the moves' weights."""
    numbers: list[float] = []
    for units, choices in networks:
        numbers += [len(units), *(weight for row in units + choices for weight in row)]
    return struct.pack(f"<{len(numbers)}e", *numbers)


@cache
def load(reveals: str) -> dict[Hand, Network]:
    data = (files(__package__) / "tables" / file_name(reveals)).read_bytes()
    numbers = (number for (number,) in struct.iter_unpack("<e", data))

    def rows(count: int, length: int) -> list[list[float]]:
        return [list(islice(numbers, length)) for _ in range(count)]

    networks = {}
    for hand in HANDS:
        width, known = int(next(numbers)), facts(Position.of(hand, 0, DOWN * len(SPACES)))
        networks[hand] = Network(rows(width, len(known)), rows(len(moves(hand)), width))
    return networks
