"""The squares, and how each rank moves over them."""

from facedown.engine.cards import RANKS
from facedown.games.strategery.wire import Square

FILES = "abcde"
SQUARES: tuple[Square, ...] = tuple(file + rank for rank in "1234" for file in FILES)
HOME_ROWS = (SQUARES[: len(FILES)], SQUARES[-len(FILES) :])

# The squares of one direction, nearest first. A piece stops at the first one that is occupied.
Ray = tuple[Square, ...]

# Interns the squares' names, so that the rays take less of the processor's cache.
_INTERNED = {square: square for square in SQUARES}
_AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
_JUMPS = [(x, y) for y in (-2, -1, 1, 2) for x in (-2, -1, 1, 2) if abs(x) != abs(y)]


def _rays(rank: str, start: Square) -> tuple[Ray, ...]:
    distances = range(1, len(FILES) if rank == "Q" else 2)
    rays = []
    for x, y in _JUMPS if rank == "J" else _AROUND:
        line = (chr(ord(start[0]) + x * far) + chr(ord(start[1]) + y * far) for far in distances)
        if ray := tuple(_INTERNED[square] for square in line if square in SQUARES):
            rays.append(ray)
    return tuple(rays)


_BY_MOVEMENT = {rank: {square: _rays(rank, square) for square in SQUARES} for rank in "JQK"}
RAYS = {rank: _BY_MOVEMENT.get(rank, _BY_MOVEMENT["K"]) for rank in RANKS if rank != "3"}
