"""The distribution of a run's score, for a Jack who takes the face-down cards as shuffled.

He maximises the expected payoff, by default diamonds, and ignores later reveals.
"""

from functools import lru_cache
from itertools import accumulate, permutations

from facedown.games.yukatan_jack import cards
from facedown.games.yukatan_jack.wire import Route, View

# The chance to survive a trap: exact for the die, and close for the deck (18 in 35) and a decent throw.
SURVIVES = 0.5
SCORES = range(cards.CRYPT_SUITS.count("D") + 1)

Odds = tuple[float, ...]  # the chance of each score
Payoffs = tuple[float, ...]  # what each score is worth to him
Unseen = tuple[int, int, int]  # face-down traps, diamonds and hearts

DIAMONDS: Payoffs = tuple(SCORES)


def known(view: View) -> str:
    """The path as Jack sees it, with "?" for a face-down card."""
    return "".join((space["suit"] or "?") if space["up"] else "?" for space in view["path"])


def worth(odds: Odds, payoffs: Payoffs = DIAMONDS) -> float:
    return sum(chance * payoff for chance, payoff in zip(odds, payoffs, strict=True))


def of_run(path: str, moves: tuple[int, ...], carrying: int, payoffs: Payoffs = DIAMONDS) -> Odds:
    return _of_run(_in_reach(path, moves), _unseen(path), moves, carrying, payoffs)


def of_move(
    path: str, moves: tuple[int, ...], carrying: int, steps: int, payoffs: Payoffs = DIAMONDS
) -> Odds:
    return _of_move(path, _unseen(path), moves, carrying, steps, payoffs)


def past_trap(odds: Odds) -> Odds:
    """The same odds for a Jack who must first survive a trap."""
    return (odds[0] * SURVIVES + 1 - SURVIVES, *(chance * SURVIVES for chance in odds[1:]))


def best_route(path: str) -> Route:
    """The best route through a fully known path. A tie goes to the safest."""
    routes = [_route(path, moves) for moves in sorted(set(permutations(cards.MOVES)))]
    return max(routes, key=lambda route: (route["worth"], route["survival"]))


def _route(path: str, moves: tuple[int, ...]) -> Route:
    landed = list(accumulate(moves))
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


def _unseen(path: str) -> Unseen:
    spades, clubs, diamonds, hearts = (cards.CRYPT_SUITS.count(suit) - path.count(suit) for suit in "SCDH")
    return spades + clubs, diamonds, hearts


@lru_cache(maxsize=4096)
def _in_reach(path: str, moves: tuple[int, ...]) -> str:
    """Blanks unreachable spaces and merges the traps' suits, so that equivalent runs share a cache key."""
    reach = cards.reach(moves)
    return "".join(suit if space in reach else "-" for space, suit in enumerate(path, 1)).replace("C", "S")


@lru_cache(maxsize=4096)
def _of_run(path: str, unseen: Unseen, moves: tuple[int, ...], carrying: int, payoffs: Payoffs) -> Odds:
    if not moves:
        return tuple(float(score == carrying) for score in SCORES)
    choices = (_of_move(path, unseen, moves, carrying, steps, payoffs) for steps in sorted(set(moves)))
    return max(choices, key=lambda odds: worth(odds, payoffs))


def _of_move(
    path: str, unseen: Unseen, moves: tuple[int, ...], carrying: int, steps: int, payoffs: Payoffs
) -> Odds:
    left = cards.without(moves, steps)
    ahead = _in_reach(path, left)

    def land(suit: str, rest: Unseen) -> Odds:
        odds = _of_run(ahead, rest, left, carrying + (suit == "D"), payoffs)
        return past_trap(odds) if suit in "SC" else odds

    suit = path[cards.position(left) - 1]
    if suit != "?":
        return land(suit, unseen)
    traps, diamonds, hearts = unseen
    ways = [
        (count / sum(unseen), land(suit, rest))
        for count, suit, rest in (
            (traps, "S", (traps - 1, diamonds, hearts)),
            (diamonds, "D", (traps, diamonds - 1, hearts)),
            (hearts, "H", (traps, diamonds, hearts - 1)),
        )
        if count
    ]
    return tuple(sum(share * odds[score] for share, odds in ways) for score in SCORES)
