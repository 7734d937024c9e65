"""Measures the Strategery bots against each other, and against two plain players.

Run it as `python -m bench.strategery_bots [--matches N] [--hand-size N ...] [FIRST:SECOND ...]`.
"""

import argparse
from random import Random
from time import process_time

from bench.two_ply import two_ply
from facedown.engine.arena import Outcome, play, summarize
from facedown.engine.bots import AnyBot, Bot
from facedown.games.strategery import GAME
from facedown.games.strategery.bots import Known
from facedown.games.strategery.bots.node import best_first
from facedown.games.strategery.bots.rows import strong_row
from facedown.games.strategery.bots.units import WORTH
from facedown.games.strategery.state import is_three
from facedown.games.strategery.wire import Action, Move, Options, Prompt

TARGETS = {"hard:greedy": 0.9, "hard:two-ply": 0.9, "hard:medium": 0.7, "medium:easy": 0.7}
# So long that only the node bound ends a search, and a busy machine gives the same figures.
SECONDS = 600


def greedy(seen: Known, prompt: Prompt, random: Random, seconds: float) -> Action:
    """Takes the best capture, or else moves at random. Lays and places its best cards, anywhere."""
    board = seen.view["board"]

    def gain(move: Move) -> int:
        if move["outcome"] is None:
            return 0
        mine, theirs = (WORTH[str(board[square]["card"])[0]] for square in (move["from"], move["to"]))
        return {"wins": theirs, "both": theirs - mine, "loses": -mine}[move["outcome"]]

    if prompt["kind"] == "setup":
        return {"kind": "setup", "cards": strong_row(prompt["cards"], random)}
    if prompt["kind"] == "move":
        move = max(prompt["moves"], key=lambda move: (gain(move), random.random()))
        return {"kind": "move", "from": move["from"], "to": move["to"]}
    card = best_first(prompt["places"])[0]
    squares = [at for at in prompt["places"][card] if not is_three(card) or board[at]["owner"] == seen.seat]
    return {"kind": "place", "card": card, "square": random.choice(squares)}


PLAYERS: dict[str, AnyBot] = {"greedy": Bot(greedy), "two-ply": Bot(two_ply)}
PLAYERS |= {str(level): bot for level, bot in GAME.bots.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", default=TARGETS, help=f"of {', '.join(PLAYERS)}")
    parser.add_argument("--matches", type=int, default=100, help="at each hand size")
    parser.add_argument("--hand-size", type=int, action="append", help="repeatable")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for pair in arguments.pairs:
        first, _, second = pair.partition(":")
        if not {first, second} <= PLAYERS.keys():
            parser.error(f"{pair} is not two players, such as hard:greedy")
        began = process_time()
        bots = PLAYERS[first], PLAYERS[second]
        outcomes: list[Outcome] = []
        for number, size in enumerate(arguments.hand_size or [Options().hand_size]):
            options, seed = Options(hand_size=size), arguments.seed + number
            outcomes += play(GAME, options, *bots, matches=arguments.matches, seed=seed, seconds=SECONDS)
        found = summarize(outcomes)
        target = f", target {TARGETS[pair]:.0%}" if pair in TARGETS else ""
        print(
            f"{pair}: {found.share:.1%} ({found.interval[0]:.1%} to {found.interval[1]:.1%}){target}; "
            f"{found.wins} won, {found.draws} drawn, {found.losses} lost; "
            f"{process_time() - began:.0f} s of CPU",
            flush=True,
        )


if __name__ == "__main__":
    main()
