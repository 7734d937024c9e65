"""Measures the Yukatan Jack bots: exact best responses to `hard`, the same in played runs, and the arena.

Run it as `python bench/jack_bots.py [--reveals each_move|once] [--runs N] [--matches N]`.
"""

import argparse
import sys
from itertools import pairwise
from pathlib import Path
from random import Random
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))

import numpy as np

from facedown.engine.arena import play, summarize
from facedown.engine.bots import LEVELS, Bot
from facedown.games.yukatan_jack import GAME
from facedown.games.yukatan_jack.wire import Action, Options, Prompt
from solve_jack import trials
from solve_jack.exploits import BestJack, WorstReveals
from solve_jack.sheets import shipped
from solve_jack.tree import any_pair, by_rule, grow
from solve_jack.trials import JackBot, JackSeen
from solve_jack.worst_crypt import against_the_worst, all_scores, worst_layouts

HARD = GAME.bots["hard"]


def exploit(options: Options, runs: int) -> None:
    reveals = options.reveals

    def report(title: str, exact: float, target: str, jack: JackBot, crypt: JackBot) -> None:
        even = trials.score(options.model_copy(update={"boulder": True}), jack, crypt, runs, coin=True)
        real = trials.score(options, jack, crypt, runs // 4, coin=False)
        aim = f" (target: {target})" if target and reveals == "each_move" else ""
        print(f"{title}: {exact:.4f}{aim}; played at even odds {even}, with real traps {real}", flush=True)

    best = BestJack(reveals)
    report("The best Jack against hard", best.score, "at most 0.50", trials.as_jack(best), HARD)

    sheets, each_move = shipped(reveals), reveals == "each_move"
    for title, pairs, target in (("", any_pair, "at least 0.42"), (" that reveals by rule", by_rule, "")):
        scores = all_scores(grow(each_move, pairs), sheets)
        layouts = worst_layouts(scores)
        crypt = trials.as_crypt({layout: WorstReveals(reveals, layout, pairs) for layout in layouts})
        report(f"Hard against the worst Crypt{title}", against_the_worst(scores), target, HARD, crypt)
        print("  its layouts:", *layouts)

    exact = float(all_scores(grow(each_move), sheets, careless=True).mean())
    report("Hard against a random Crypt", exact, "at least 1.0", HARD, trials.RANDOM)


def timed(bot: JackBot, spent: list[float]) -> JackBot:
    def choose(seen: JackSeen, prompt: Prompt, random: Random, seconds: float) -> Action:
        began = process_time()
        action = bot.choose(seen, prompt, random, seconds)
        spent.append(process_time() - began)
        return action

    return Bot(choose)


def arena(options: Options, matches: int) -> None:
    ladder = [("random", trials.RANDOM), *((level, GAME.bots[level]) for level in LEVELS)]
    for (below, second), (above, first) in pairwise(ladder):
        spent: list[float] = []
        outcomes = list(play(GAME, options, timed(first, spent), second, matches=matches))
        found = summarize(outcomes)
        lead = trials.Mean.of(outcome.scores[0] - outcome.scores[1] for outcome in outcomes)
        print(
            f"{above} against {below}: {found.share:.1%} of the points "
            f"({found.interval[0]:.1%} to {found.interval[1]:.1%}); "
            f"{found.scores[0]:.2f} to {found.scores[1]:.2f} diamonds, a lead of {lead}; "
            f"99.9% of its answers took under {np.quantile(spent, 0.999) * 1000:.1f} ms of CPU",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reveals", choices=["each_move", "once"], help="only this option")
    parser.add_argument("--runs", type=int, default=8000, help="for each exact figure; 0 skips them")
    parser.add_argument("--matches", type=int, default=1200, help="for each pair of levels; 0 skips them")
    arguments = parser.parse_args()
    for reveals in [arguments.reveals] if arguments.reveals else ["each_move", "once"]:
        print(f"reveals={reveals}")
        options = Options.model_validate({"reveals": reveals})
        if arguments.runs:
            exploit(options, arguments.runs)
        if arguments.matches:
            arena(options, arguments.matches)


if __name__ == "__main__":
    main()
