"""Measures what a level gains by its memory in Yukatan Jack, against opponents with habits and without.

Run it as `python bench/jack_memory.py [--level medium|hard] [--reveals each_move|once] [--opponents N]`.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import cast

from facedown.games.yukatan_jack.path import least_telling

sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))

from facedown.engine.bots import Bot, Seen
from facedown.engine.chance import Chance
from facedown.games.yukatan_jack import GAME, rules
from facedown.games.yukatan_jack.bots import easy, tells
from facedown.games.yukatan_jack.bots.memory import Laid, Memory
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.cards import CRYPT_SUITS, LAST, MOVES, SPACES, position
from facedown.games.yukatan_jack.path import (
    ALL_CARDS,
    DIAMOND,
    TRAP,
    Route,
    kinds,
    payoff,
    routes,
    shuffled,
)
from facedown.games.yukatan_jack.state import FinishedRun, State
from facedown.games.yukatan_jack.wire import Event, Options, Thrown
from solve_jack.trials import RANDOM, JackBot, Mean

Opponent = Callable[[Random], JackBot]  # draws one with a habit of its own


def forgetful(bot: JackBot) -> JackBot:
    return Bot(lambda seen, *rest: bot.choose(replace(seen, events=(), earlier=()), *rest))


def by_rule(sight: Sight, down: list[int], random: Random) -> list[int]:
    return least_telling(sight.hand, down)


def repeating(random: Random, reveal: Callable[[Sight, list[int], Random], list[int]]) -> JackBot:
    """Lays one path, changed only as the dealt card demands."""
    path = shuffled(kinds(random.choice(CRYPT_SUITS)), random)

    def lay(reveals: str, last: str, random: Random) -> str:
        before, _, after = path.rpartition(last)
        return before + path[-1] + after[:-1] + last if after else path

    return Bot(Player(lay, reveal, easy.move).choose)


def baiting(random: Random) -> JackBot:
    """Shows a diamond on one of the first spaces, with nothing but traps for one move beyond it."""

    def bait(layout: str) -> int:
        return layout.find(DIAMOND + TRAP * max(MOVES)) + 1

    def lay(reveals: str, last: str, random: Random) -> str:
        while not 1 <= bait(layout := shuffled(last, random)) <= max(MOVES):
            pass
        return layout

    def reveal(sight: Sight, down: list[int], random: Random) -> list[int]:
        return [bait(sight.known), LAST] if sight.hand == MOVES else by_rule(sight, down, random)

    return Bot(Player(lay, reveal, easy.move).choose)


def following(route: Route) -> JackBot:
    def move(sight: Sight, random: Random) -> int:
        return route[len(sight.landed)] - position(sight.hand)

    return Bot(Player(lambda reveals, last, random: shuffled(last, random), by_rule, move).choose)


CRYPTS: dict[str, Opponent] = {
    "one path, random reveals": lambda random: repeating(random, lambda _, down, dice: dice.sample(down, 2)),
    "one path, reveals by rule": lambda random: repeating(random, by_rule),
    "bait": baiting,
    "random": lambda random: RANDOM,
}


class _Sparing(Chance):
    def below(self, limit: int) -> int:
        return 1  # an even roll of the die


def runs(options: Options, jack: JackBot, crypt: JackBot, seed: str, *, deadly: bool) -> Iterator[State]:
    """Run after run through the real rules, with Jack in seat 0. Traps are at even odds, or never kill."""
    options, events = options.model_copy(update={"boulder": True}), list[Event]()
    deals, randoms = Random(seed), [Random(f"{seed}:{seat}") for seat in (0, 1)]
    past: tuple[FinishedRun, ...] = ()
    while True:
        state = State(options, 1, 0, "arrange", deals.choice(CRYPT_SUITS).rjust(LAST, "?"))
        chance = (Chance if deadly else _Sparing)(deals.randbytes(16), 0)
        while not state.runs:
            if state.phase == "throw":
                thrown = cast("Thrown", {"kind": "thrown", "killed": deadly and chance.below(2) == 0})
                state, happened = rules.after_throw(state, thrown, chance, max_runs=None)
            else:
                seat = state.turn
                assert seat is not None
                prompt = GAME.prompt(state, seat)
                assert prompt is not None
                seen = Seen(seat, options, GAME.view(replace(state, runs=past), seat), events)
                action = (jack, crypt)[seat].choose(seen, prompt, randoms[seat], 0)
                state, happened = GAME.apply(state, seat, action, chance)
            events += happened
        past += (state.runs[0]._replace(diamonds=0),)  # a level score, so that a bot plays for diamonds
        yield state


def as_jack(options: Options, crypt: Opponent, count: int, bot: JackBot, number: int) -> list[float]:
    """By run: what its route scores on average."""
    played = runs(options, bot, crypt(Random(number)), str(number), deadly=False)
    return [payoff(kinds(state.runs[0].path), state.runs[0].landed) for state in islice(played, count)]


def as_crypt(options: Options, count: int, bot: JackBot, number: int) -> list[float]:
    """By run: what a Jack who keeps to one route scores on average."""
    route = Random(number).choice(routes())
    played = runs(options, following(route), bot, str(number), deadly=True)
    return [payoff(kinds(state.runs[0].path), route) for state in islice(played, count)]


def false_alarms(remembered: int, trials: int) -> float:
    """How often Jack sees a habit in that many runs of a Crypt that lays and reveals at random."""
    random = Random(0)

    def path() -> Laid:
        return Laid(shuffled(random.choice(ALL_CARDS), random), tuple(random.sample(SPACES, 2)))

    memories = (Memory([path() for _ in range(remembered)], [], ()) for _ in range(trials))
    return sum(bool(tells.observations(memory)) for memory in memories) / trials


def report(title: str, level: JackBot, scores: Callable[[JackBot, int], list[float]], opponents: int) -> None:
    remembering, without = ([scores(bot, n) for n in range(opponents)] for bot in (level, forgetful(level)))
    print(title)
    for run in range(len(remembering[0])):
        mean = Mean.of(each[run] for each in remembering)
        gain = Mean.of(one[run] - other[run] for one, other in zip(remembering, without, strict=True))
        print(f"  run {run + 1}: {mean}; the memory's part is {gain}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=["medium", "hard"], default="medium")
    parser.add_argument("--reveals", choices=["each_move", "once"], default="each_move")
    parser.add_argument("--opponents", type=int, default=500, help="of each kind")
    parser.add_argument("--runs", type=int, default=3, help="against each; a match has three")
    arguments = parser.parse_args()
    options, count = Options.model_validate({"reveals": arguments.reveals}), arguments.runs
    level = GAME.bots[arguments.level]
    for name, crypt in CRYPTS.items():
        scores = partial(as_jack, options, crypt, count)
        report(f"As Jack. The Crypt: {name}", level, scores, arguments.opponents)
    report("As the Crypt, against one route", level, partial(as_crypt, options, count), arguments.opponents)
    for remembered in (2, 6):
        print(f"False alarms after {remembered} random paths: {false_alarms(remembered, 10_000):.1%}")


if __name__ == "__main__":
    main()
