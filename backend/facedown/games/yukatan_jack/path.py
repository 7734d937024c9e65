"""A simple model of the path: spades and clubs are one kind of card, a trap at even odds."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import accumulate, pairwise, permutations
from random import Random

from facedown.games.yukatan_jack.cards import CRYPT_SUITS, MOVES, position, reach, without
from facedown.games.yukatan_jack.odds import SURVIVES

TRAP, DIAMOND, HEART, DOWN = "T", "D", "H", "?"
KINDS = (TRAP, DIAMOND, HEART)

Hand = tuple[int, ...]  # the movement cards that Jack has left, in rising order
Route = tuple[int, ...]  # spaces that he lands on


def kinds(suits: Iterable[str | None]) -> str:
    return "".join(TRAP if suit in ("S", "C") else suit or DOWN for suit in suits)


ALL_CARDS = kinds(CRYPT_SUITS)
ALL_DOWN = DOWN * len(ALL_CARDS)
COUNTS = tuple(map(ALL_CARDS.count, KINDS))


def hidden(shown: str) -> list[int]:
    """How many cards of each kind are face down."""
    return [count - shown.count(kind) for kind, count in zip(KINDS, COUNTS, strict=True)]


def turned(shown: str, layout: str, spaces: Iterable[int]) -> str:
    """The path as Jack sees it once those spaces are up too."""
    for space in spaces:
        shown = shown[: space - 1] + layout[space - 1] + shown[space:]
    return shown


def face_down(shown: str) -> list[int]:
    return [space for space, face in enumerate(shown, 1) if face == DOWN]


def shuffled(last: str, random: Random, traps: Sequence[int] = ()) -> str:
    """A random layout: the kinds on spaces 1 to 12, with a trap on each of `traps` (in rising order)."""
    rest = ALL_CARDS.replace(last, "", 1).replace(TRAP, "", len(traps))
    layout = random.sample(rest, len(rest))
    for space in traps:
        layout.insert(space - 1, TRAP)
    return "".join(layout) + last


@cache
def hand_after(landed: Route) -> Hand:
    return reduce(without, (end - start for start, end in pairwise((0, *landed))), MOVES)


def moves(hand: Hand) -> list[int]:
    return sorted(set(hand))


@cache
def routes(hand: Hand = MOVES) -> tuple[Route, ...]:
    orders = sorted(set(permutations(hand)))
    return tuple(tuple(position(hand) + gone for gone in accumulate(order)) for order in orders)


def payoff(layout: str, route: Route) -> float:
    """What a whole route scores on average."""
    met = [layout[space - 1] for space in route]
    return met.count(DIAMOND) * SURVIVES ** met.count(TRAP)


def least_telling(hand: Hand, down: Iterable[int]) -> list[int]:
    """Two spaces to turn up: those that Jack can no longer land on, then the farthest.

    It never looks at the cards, so the choice itself tells him nothing.
    """
    return sorted(down, key=lambda space: (space in reach(hand), -space))[:2]
