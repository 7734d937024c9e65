"""Plays Yukatan Jack's `hard` against simple scripts that are written to beat it.

Run it as `python -m bench.jack_opponents [--matches N] [NAME ...]`.
"""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from facedown.engine.arena import Z_95, Outcome, play, summarize
from facedown.engine.bots import Bot, Seen
from facedown.games.yukatan_jack import GAME
from facedown.games.yukatan_jack.bots import easy, medium
from facedown.games.yukatan_jack.bots.memory import Memory, recall
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.cards import position
from facedown.games.yukatan_jack.path import (
    ALL_CARDS,
    DIAMOND,
    TRAP,
    least_telling,
    payoff,
    routes,
    shuffled,
)
from facedown.games.yukatan_jack.state import RUNS
from facedown.games.yukatan_jack.wire import Action, Event, Options, Prompt, View

Lay = Callable[[Memory, str, str, Random], str]
Move = Callable[[Sight, Random], int]

_BATCH = 50  # matches


def at_random(memory: Memory, reveals: str, last: str, random: Random) -> str:
    return shuffled(last, random)


def wasting(memory: Memory, reveals: str, last: str, random: Random) -> str:
    """The guide's advice: diamonds on 10 and 11, and then on 1 and 2."""
    rest = ALL_CARDS.replace(last, "", 1).replace(DIAMOND, "")
    first = DIAMOND * (1 if last == DIAMOND else 2)
    return first + "".join(random.sample(rest, len(rest))) + 2 * DIAMOND + last


def repeating(memory: Memory, reveals: str, last: str, random: Random) -> str:
    if not memory.own_paths:
        return shuffled(last, random)
    path = memory.own_paths[-1].layout
    before, _, after = path.rpartition(last)
    return before + path[-1] + after[:-1] + last if after else path


def breaking(habit: Lay, after: int, memory: Memory, reveals: str, last: str, random: Random) -> str:
    """Keeps a habit for some runs, and then spoils the route that was best against it."""
    if len(memory.own_paths) < after:
        return habit(memory, reveals, last, random)
    old = memory.own_paths[-1].layout
    best = max(routes(), key=partial(payoff, old))
    layouts = [wasting(memory, reveals, last, random) for _ in range(10)]
    layouts += [shuffled(last, random, traps=best[:-1]) for _ in range(10)]
    # Jack would notice a change in the card that he is shown first.
    return min(layouts, key=lambda layout: (payoff(layout, best), layout[-2] != old[-2]))


def counting(sight: Sight, random: Random) -> int:
    return medium.move(Memory([], []), sight, random)


def one_route(sight: Sight, random: Random) -> int:
    return (2, 5, 6, 10, 12)[len(sight.landed)] - position(sight.hand)


def from_the_guide(sight: Sight, random: Random) -> int:
    """Takes space 1 or 2 and then 10 or 11, by the route that looks best with those as diamonds."""
    guessed = "".join(
        DIAMOND if face == "?" and space in (1, 2, 10, 11) else face
        for space, face in enumerate(sight.shown, 1)
    )
    guessed = guessed.replace("?", TRAP)
    best = max(
        routes(sight.hand), key=lambda route: (payoff(guessed, (*sight.landed, *route)), random.random())
    )
    return best[0] - position(sight.hand)


# Each reveals by rule, and aims as well as can be.
SCRIPTS: dict[str, tuple[Lay, Move]] = {
    "shuffler": (at_random, easy.move),
    "counter": (wasting, counting),
    "one-route": (wasting, one_route),
    "student": (wasting, from_the_guide),
    "repeater": (repeating, counting),
    "breaks-after-one": (partial(breaking, repeating, 1), counting),
    "breaks-after-two": (partial(breaking, repeating, 2), counting),
}


def script(name: str) -> Bot[Options, Action, View, Prompt, Event]:
    lay, move = SCRIPTS[name]

    def choose(seen: Seen[Options, View, Event], prompt: Prompt, random: Random, seconds: float) -> Action:
        player = Player(
            partial(lay, recall(seen)),
            lambda sight, down, _: least_telling(sight.hand, down),
            move,
            aims=True,
        )
        return player.choose(seen, prompt, random, seconds)

    return Bot(choose)


def _batch(name: str, seed: int) -> list[Outcome]:
    return list(play(GAME, Options(), script(name), GAME.bots["hard"], matches=_BATCH, seed=seed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=SCRIPTS, help=f"of {', '.join(SCRIPTS)}")
    parser.add_argument("--matches", type=int, default=6000)
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in arguments.names:
            batches = pool.map(partial(_batch, name), range(arguments.matches // _BATCH))
            outcomes = [outcome for batch in batches for outcome in batch]
            found, a_run = summarize(outcomes), [outcome.scores[1] / (RUNS / 2) for outcome in outcomes]
            print(
                f"{name}: takes {found.share:.1%} ({found.interval[0]:.1%} to {found.interval[1]:.1%}); hard "
                f"scores {fmean(a_run):.3f} ± {Z_95 * stdev(a_run) / sqrt(len(a_run)):.3f} a run, "
                f"and allows {found.scores[0] / (RUNS / 2):.3f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
