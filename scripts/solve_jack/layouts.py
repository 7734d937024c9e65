"""Every way to lay the path, and what each of Jack's routes scores on it."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from facedown.games.yukatan_jack.cards import SPACES
from facedown.games.yukatan_jack.odds import SURVIVES
from facedown.games.yukatan_jack.path import COUNTS, DIAMOND, HEART, KINDS, TRAP, Route, routes

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]

LAYOUTS = [
    "".join(DIAMOND if space in diamonds else HEART if space in hearts else TRAP for space in SPACES)
    for diamonds in combinations(SPACES, COUNTS[KINDS.index(DIAMOND)])
    for hearts in combinations(sorted({*SPACES} - {*diamonds}), COUNTS[KINDS.index(HEART)])
]
# By layout and space, an index into KINDS.
CARDS: Ints = np.array([[KINDS.index(kind) for kind in layout] for layout in LAYOUTS])
LAST: Ints = CARDS[:, -1]
BY_LAST: list[Ints] = [np.flatnonzero(kind == LAST) for kind in range(len(KINDS))]
# The chance that each kind is dealt to the last space.
DEALT = [count / len(SPACES) for count in COUNTS]


def met(kind: str, route: Route) -> Ints:
    """How many cards of a kind the route lands on, by layout."""
    counts: Ints = (CARDS[:, [space - 1 for space in route]] == KINDS.index(kind)).sum(axis=1)
    return counts


PAYOFFS: dict[Route, Floats] = {
    route: (met(DIAMOND, route) * SURVIVES ** met(TRAP, route)).astype(np.float32) for route in routes()
}
