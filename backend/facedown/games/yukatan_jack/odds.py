"""What a run is worth to Jack, who takes every order of the face-down cards to be as likely."""

from functools import lru_cache
from itertools import permutations

from facedown.games.yukatan_jack import cards
from facedown.games.yukatan_jack.wire import Route, View

# Between "throw for me" and the best aim, and a spade's odds to within a card or two.
SURVIVES = 0.5


def known(view: View) -> str:
    """The path as Jack sees it, with "?" for a face-down card."""
    return "".join((space["suit"] or "?") if space["up"] else "?" for space in view["path"])


def worth(path: str, moves: tuple[int, ...], carrying: int) -> float:
    """The diamonds that Jack can expect to bring home, if he learns only the cards that he lands on."""
    return _worth(_in_reach(path, moves), _unseen(path), moves, carrying)


def worth_of_move(path: str, moves: tuple[int, ...], carrying: int, steps: int) -> float:
    return _worth_of_move(path, _unseen(path), moves, carrying, steps)


def best_route(path: str) -> Route:
    """The best way through a path that is all known. Of equals, the safest."""
    routes = [_route(path, moves) for moves in sorted(set(permutations(cards.MOVES)))]
    return max(routes, key=lambda route: (route["worth"], route["survival"]))


def _route(path: str, moves: tuple[int, ...]) -> Route:
    landed = [sum(moves[: count + 1]) for count in range(len(moves))]
    met = [path[space - 1] for space in landed]
    diamonds = met.count("D")
    survival = SURVIVES ** (met.count("S") + met.count("C"))
    return {
        "moves": list(moves),
        "landed": landed,
        "diamonds": diamonds,
        "survival": survival,
        "worth": diamonds * survival,
    }


def _unseen(path: str) -> tuple[int, int, int]:
    """Face-down traps, diamonds and hearts."""
    return 6 - path.count("S") - path.count("C"), 4 - path.count("D"), 2 - path.count("H")


def _in_reach(path: str, moves: tuple[int, ...]) -> str:
    """Forgets what can no longer matter, so that like positions share one answer."""
    reach = cards.reach(moves)
    return "".join(suit if space in reach else "-" for space, suit in enumerate(path, 1)).replace("C", "S")


@lru_cache(maxsize=20_000)
def _worth(path: str, unseen: tuple[int, int, int], moves: tuple[int, ...], carrying: int) -> float:
    if not moves:
        return carrying
    return max(_worth_of_move(path, unseen, moves, carrying, steps) for steps in set(moves))


def _worth_of_move(
    path: str, unseen: tuple[int, int, int], moves: tuple[int, ...], carrying: int, steps: int
) -> float:
    left = cards.without(moves, steps)
    suit = path[cards.position(left) - 1]
    ahead = _in_reach(path, left)
    if suit != "?":
        return (SURVIVES if suit in "SC" else 1) * _worth(ahead, unseen, left, carrying + (suit == "D"))
    traps, diamonds, hearts = unseen
    total = 0.0
    if traps:
        total += traps * SURVIVES * _worth(ahead, (traps - 1, diamonds, hearts), left, carrying)
    if diamonds:
        total += diamonds * _worth(ahead, (traps, diamonds - 1, hearts), left, carrying + 1)
    if hearts:
        total += hearts * _worth(ahead, (traps, diamonds, hearts - 1), left, carrying)
    return total / sum(unseen)
