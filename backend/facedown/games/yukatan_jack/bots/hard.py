"""Plays the mixed strategies that scripts/solve_jack computed, adjusted for the match's score."""

from dataclasses import replace
from functools import partial
from random import Random

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack.bots import network, plans, stakes
from facedown.games.yukatan_jack.bots.path import least_telling, moves
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.cards import MOVES
from facedown.games.yukatan_jack.odds import Payoffs
from facedown.games.yukatan_jack.standing import jacks_lead, runs_after
from facedown.games.yukatan_jack.wire import Action, Event, Options, Prompt, View


def lay(reveals: str, last: str, random: Random) -> str:
    return _draw([plan for plan in plans.load(reveals) if plan.layout[-1] == last], random).layout


def reveal(sight: Sight, down: list[int], random: Random) -> list[int]:
    own = [plan for plan in plans.load(sight.reveals) if plan.layout == sight.known]
    if own and sight.hand == MOVES:
        # A bot keeps no state between prompts, so draw again among the plans with this layout.
        # Each plan still ends up with the probability that the strategy gives it.
        return list(_draw(own, random).opening)
    return least_telling(sight.hand, down)


def move(sight: Sight, random: Random) -> int:
    odds = network.odds(sight.reveals, sight.landed, sight.shown)
    return random.choices(moves(sight.hand), odds)[0]


def _draw(among: list[plans.Plan], random: Random) -> plans.Plan:
    return random.choices(among, [plan.weight for plan in among])[0]


# Maximises each run's diamonds, whatever the score.
PLAYER = Player(lay, reveal, move)


def move_for_match(payoffs: Payoffs, sight: Sight, random: Random) -> int:
    return stakes.corrected(move(sight, random), sight, payoffs)


def choose(seen: Seen[Options, View, Event], prompt: Prompt, random: Random, seconds: float) -> Action:
    player, view = PLAYER, seen.view
    # In his first run the score says little, and the computed odds are the hardest to exploit.
    if prompt["kind"] == "move" and any(run["jack"] == seen.seat for run in view["runs"]):
        payoffs = stakes.payoffs(jacks_lead(view), runs_after(view))
        player = replace(PLAYER, move=partial(move_for_match, payoffs))
    return player.choose(seen, prompt, random, seconds)
