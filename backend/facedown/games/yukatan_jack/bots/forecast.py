"""What a way of moving scores on a known layout, if the Crypt goes on to reveal by rule."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from facedown.games.yukatan_jack.bots import network
from facedown.games.yukatan_jack.cards import position
from facedown.games.yukatan_jack.odds import SCORES, Odds, past_trap
from facedown.games.yukatan_jack.path import (
    ALL_CARDS,
    DIAMOND,
    HEART,
    TRAP,
    Route,
    face_down,
    hand_after,
    least_telling,
    moves,
    turned,
)

# From Jack's route and the face-up cards, to the chance of each of his moves.
Policy = Callable[[Route, str], Sequence[float]]

# The chance of each score for the computed Jack against the computed Crypt, by `reveals` and last card.
PAR: dict[str, dict[str, Odds]] = {
    "each_move": {
        TRAP: (0.8246, 0.0464, 0.1166, 0.0124, 0),
        DIAMOND: (0.7231, 0.0009, 0.1593, 0.1167, 0),
        HEART: (0.7233, 0.0664, 0.1867, 0.0236, 0),
    },
    "once": {
        TRAP: (0.8429, 0.06, 0.0809, 0.0161, 0.0001),
        DIAMOND: (0.7366, 0.0367, 0.1386, 0.0834, 0.0047),
        HEART: (0.7534, 0.0774, 0.1333, 0.0357, 0.0002),
    },
}

_RARE = 0.002  # a move with a smaller chance is left out, which saves most of the work


def par(reveals: str) -> Odds:
    """Before the last card is dealt."""
    return mixed([PAR[reveals][last] for last in ALL_CARDS], [1.0] * len(ALL_CARDS))


def mixed(choices: Sequence[Odds], weights: Sequence[float]) -> Odds:
    total = sum(weights)
    return tuple(
        sum(each[score] * weight for each, weight in zip(choices, weights, strict=True)) / total
        for score in SCORES
    )


def before_move(policy: Policy, reveals: str, layout: str, landed: Route, shown: str) -> Odds:
    """The chance of each score, for a Jack who is alive and has seen this move's reveal."""
    hand = hand_after(landed)
    if not hand:
        carrying = sum(layout[space - 1] == DIAMOND for space in landed)
        return tuple(float(score == carrying) for score in SCORES)
    likely = {
        steps: odds for steps, odds in zip(moves(hand), policy(landed, shown), strict=True) if odds > _RARE
    }
    after = [
        on_landing(policy, reveals, layout, (*landed, position(hand) + steps), shown) for steps in likely
    ]
    return mixed(after, [*likely.values()])


def on_landing(policy: Policy, reveals: str, layout: str, landed: Route, shown: str) -> Odds:
    """The same, before the card on the last of `landed` has had its effect."""
    odds = before_move(policy, reveals, layout, landed, next_shown(reveals, layout, landed, shown))
    return past_trap(odds) if layout[landed[-1] - 1] == TRAP else odds


def next_shown(reveals: str, layout: str, landed: Route, shown: str) -> str:
    """What is up at Jack's next move: the card that he has landed on, and any reveal by rule."""
    shown = turned(shown, layout, landed[-1:])
    if reveals == "each_move":
        shown = turned(shown, layout, least_telling(hand_after(landed), face_down(shown)))
    return shown


@lru_cache(maxsize=4096)
def computed(reveals: str, layout: str, landed: Route, shown: str) -> Odds:
    """`before_move`, for the Jack who plays the computed odds."""
    return before_move(partial(network.odds, reveals), reveals, layout, landed, shown)
