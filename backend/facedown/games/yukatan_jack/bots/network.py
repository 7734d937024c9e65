"""The hard Jack's strategy: one small neural network for each route so far.

A network maps the face-up cards to each move's probability. A table of all positions would be too large.
"""

import math
import struct
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from operator import mul
from typing import NamedTuple

from facedown.games.yukatan_jack.cards import MOVES, SPACES, position
from facedown.games.yukatan_jack.path import (
    DIAMOND,
    DOWN,
    HEART,
    KINDS,
    TRAP,
    Route,
    hand_after,
    hidden,
    moves,
    routes,
)

# The beginnings of routes that leave Jack a choice, in the order of the file.
WAYS = sorted(
    {route[:made] for route in routes() for made in range(len(MOVES)) if moves(hand_after(route[:made]))[1:]},
    key=lambda way: (len(way), way),
)
WORST_TO_BEST = (TRAP, HEART, DIAMOND)


class Network(NamedTuple):
    units: Sequence[Sequence[float]]  # the hidden layer: each unit has a weight for each feature
    moves: Sequence[Sequence[float]]  # each has a weight for each unit. The last move has none, and scores 0.


def count_features(counts: Sequence[int]) -> list[float]:
    """Features from the number of face-down cards of each kind, scaled to lie near zero."""
    traps, diamonds, hearts = counts
    down = max(sum(counts), 1)
    shares = [2 * traps / down - 1, 3 * diamonds / down - 1]
    return [1, *shares, not traps, not diamonds, not hearts, diamonds == 1, down / 4 - 1]


def features(shown: str) -> list[float]:
    """A network's input. It includes the cards behind Jack, which hint at the Crypt's layout."""
    return [*(face == kind for face in shown for kind in KINDS), *count_features(hidden(shown))]


@lru_cache(maxsize=4096)
def odds(reveals: str, landed: Route, shown: str) -> Sequence[float]:
    """The probability of playing each of `moves(hand_after(landed))`."""
    hand = hand_after(landed)
    if len(moves(hand)) == 1:
        return [1.0]
    if len(hand) == 2:
        near, far = (_worths(shown, position(hand) + steps) for steps in hand)
        if min(near) >= max(far):
            return [1.0, 0.0]
        if min(far) >= max(near):
            return [0.0, 1.0]
    network, known = load(reveals)[landed], features(shown)
    layer = [max(0.0, sum(map(mul, unit, known))) for unit in network.units]
    scores = [*(sum(map(mul, move, layer)) for move in network.moves), 0]
    weights = [math.exp(score - max(scores)) for score in scores]
    return [weight / sum(weights) for weight in weights]


def _worths(shown: str, space: int) -> list[int]:
    """The rank in WORST_TO_BEST of each kind of card that may lie on `space`."""
    kinds = [kind for kind, count in zip(KINDS, hidden(shown), strict=True) if count]
    return [WORST_TO_BEST.index(kind) for kind in (kinds if shown[space - 1] == DOWN else shown[space - 1])]


def file_name(reveals: str) -> str:
    return f"jack-{reveals}.bin"


def pack(networks: Iterable[Network]) -> bytes:
    """For each network: its number of units, their weights in 8 bits, and the moves' weights in 16.

    Each unit is scaled up to fill its bits, and the moves' weights for it are scaled down to match.
    """
    parts = []
    for units, choices in networks:
        scales = [max(map(abs, unit)) / 127 or 1 for unit in units]
        whole = [round(weight / scale) for unit, scale in zip(units, scales, strict=True) for weight in unit]
        scaled = [weight for move in choices for weight in map(mul, move, scales)]
        parts.append(struct.pack(f"<H{len(whole)}b{len(scaled)}e", len(units), *whole, *scaled))
    return b"".join(parts)


def unpack(data: bytes) -> dict[Route, Network]:
    file, known, networks = BytesIO(data), len(features(DOWN * len(SPACES))), {}
    for way in WAYS:
        (width,) = struct.unpack("<H", file.read(2))
        units = [memoryview(file.read(known)).cast("b") for _ in range(width)]
        choices = [struct.unpack(f"<{width}e", file.read(2 * width)) for _ in moves(hand_after(way))[1:]]
        networks[way] = Network(units, choices)
    return networks


@cache
def load(reveals: str) -> dict[Route, Network]:
    return unpack((files(__package__) / "strategies" / file_name(reveals)).read_bytes())
