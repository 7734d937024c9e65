"""Measures what `hard` gains in Yukatan Jack by playing for the match, against itself playing for diamonds.

Run it as `python bench/jack_match.py [--reveals each_move|once] [--pairs N]`.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import cast

sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))

from facedown.engine.arena import play
from facedown.engine.bots import Bot
from facedown.engine.chance import Chance
from facedown.engine.types import Seat
from facedown.games.yukatan_jack import GAME, rules
from facedown.games.yukatan_jack.bots import hard, network, plans, stakes
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.cards import SPACES, position
from facedown.games.yukatan_jack.odds import DIAMONDS, SCORES, SURVIVES, Payoffs
from facedown.games.yukatan_jack.path import (
    DIAMOND,
    DOWN,
    TRAP,
    Route,
    hand_after,
    least_telling,
    moves,
)
from facedown.games.yukatan_jack.state import RUNS, State
from facedown.games.yukatan_jack.wire import Action, Event, Options, Thrown
from solve_jack.trials import JackBot, Mean

FOR_DIAMONDS: JackBot = Bot(hard.PLAYER.choose)


def _apply_with_coin(state: State, seat: Seat, action: Action, chance: Chance) -> tuple[State, list[Event]]:
    """A toss stands in for the throw, whose physics would take most of the time."""
    if action["kind"] != "throw":
        return GAME.apply(state, seat, action, chance)
    thrown = cast("Thrown", {"kind": "thrown", "killed": chance.below(2) == 0})
    return rules.after_throw(state, thrown, chance, max_runs=None)


@cache
def run_scores(reveals: str, payoffs: Payoffs) -> list[float]:
    """The chance of each score for the hard Jack against the hard Crypt, with traps at even odds."""
    chances = [0.0 for _ in SCORES]

    def walk(layout: str, landed: Route, up: Sequence[int], chance: float) -> None:
        hand, met = hand_after(landed), [layout[space - 1] for space in landed]
        if not hand:
            alive = SURVIVES ** met.count(TRAP)
            chances[met.count(DIAMOND)] += chance * alive
            chances[0] += chance * (1 - alive)
            return
        if landed and reveals == "each_move":
            up = [*up, *least_telling(hand, {*SPACES} - {*up})]
        shown = "".join(kind if space in up else DOWN for space, kind in enumerate(layout, 1))
        sight = Sight(reveals, landed, hand, met.count(DIAMOND), shown, shown)
        played = dict.fromkeys(moves(hand), 0.0)
        for steps, odds in zip(moves(hand), network.odds(reveals, landed, shown), strict=True):
            played[stakes.corrected(steps, sight, payoffs)] += odds
        for steps, odds in played.items():
            if odds:
                space = position(hand) + steps
                walk(layout, (*landed, space), [*up, space], chance * odds)

    for plan, chance in plans.chances(reveals).items():
        walk(plan.layout, (), plan.opening, chance)
    return chances


def exact_share(reveals: str) -> float:
    """Of the points, with no tiebreak."""

    @cache
    def share(lead: int, runs: int, is_jack: bool) -> float:
        if not runs:
            return 0.5 if lead == 0 else float(lead > 0)
        for_match = is_jack and runs <= RUNS - 2
        scores = run_scores(reveals, stakes.payoffs(lead, runs - 1) if for_match else DIAMONDS)
        return sum(
            chance * share(lead + (score if is_jack else -score), runs - 1, not is_jack)
            for score, chance in enumerate(scores)
            if chance
        )

    return fmean(share(0, RUNS, is_jack) for is_jack in (True, False))


def played_share(options: Options, pairs: int) -> Mean:
    """Each seed is played from both seats, so a pair gives exactly a half until the two choose otherwise."""
    game = replace(GAME, apply=_apply_with_coin)
    there = play(game, options, GAME.bots["hard"], FOR_DIAMONDS, matches=pairs)
    back = play(game, options, FOR_DIAMONDS, GAME.bots["hard"], matches=pairs)
    return Mean.of(50 * (one.points + 1 - other.points) for one, other in zip(there, back, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reveals", choices=["each_move", "once"], default="each_move")
    parser.add_argument("--pairs", type=int, default=20_000, help="of matches; 0 skips them")
    arguments = parser.parse_args()
    print(f"Exactly: {exact_share(arguments.reveals):.2%} of the points", flush=True)
    if arguments.pairs:
        options = Options.model_validate({"reveals": arguments.reveals})
        print(f"In the arena: {played_share(options, arguments.pairs)} percent")


if __name__ == "__main__":
    main()
