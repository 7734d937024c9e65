"""Plays the mixed strategies that scripts/solve_jack computed, adjusted for the score and for habits."""

from random import Random

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack.bots import network, plans, punishing, stakes
from facedown.games.yukatan_jack.bots.memory import recall
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.cards import MOVES
from facedown.games.yukatan_jack.path import least_telling, moves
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


# Plays the computed odds as they are, whatever the score and the opponent.
PLAYER = Player(lay, reveal, move, aims=True)


def choose(seen: Seen[Options, View, Event], prompt: Prompt, random: Random, seconds: float) -> Action:
    memory, view = recall(seen), seen.view
    earlier_runs = sum(run["jack"] == view["jack"] for run in view["runs"])  # in this role

    def lay_for_habits(reveals: str, last: str, random: Random) -> str:
        among = punishing.punishing_plans(memory, earlier_runs, reveals, last, random)
        return _draw(among, random).layout if among else lay(reveals, last, random)

    def move_for_match(sight: Sight, random: Random) -> int:
        # In his first run the score says little, and the computed odds are the hardest to exploit.
        if not earlier_runs:
            return move(sight, random)
        payoffs = stakes.payoffs(jacks_lead(view), runs_after(view))
        punished = punishing.punishing_move(memory, earlier_runs, sight, random)
        return punished or stakes.corrected(move(sight, random), sight, payoffs)

    player = Player(lay_for_habits, reveal, move_for_match, aims=True, blades_first=punishing.trodden(memory))
    return player.choose(seen, prompt, random, seconds)
