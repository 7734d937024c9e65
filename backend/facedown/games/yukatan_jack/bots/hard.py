"""Plays the mixed strategies that scripts/solve_jack computed."""

from random import Random

from facedown.games.yukatan_jack.bots import network, plans
from facedown.games.yukatan_jack.bots.path import least_telling, moves
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.cards import MOVES


def lay(reveals: str, last: str, random: Random) -> str:
    return _draw([plan for plan in plans.load(reveals) if plan.layout[-1] == last], random).layout


def reveal(sight: Sight, down: list[int], random: Random) -> list[int]:
    own = [plan for plan in plans.load(sight.reveals) if plan.layout == sight.known]
    if own and sight.hand == MOVES:
        # A bot has no memory, so it draws again. That leaves each plan as likely as the strategy says.
        return list(_draw(own, random).opening)
    return least_telling(sight.hand, down)


def move(sight: Sight, random: Random) -> int:
    odds = network.odds(sight.reveals, sight.landed, sight.shown)
    return random.choices(moves(sight.hand), odds)[0]


def _draw(among: list[plans.Plan], random: Random) -> plans.Plan:
    return random.choices(among, [plan.weight for plan in among])[0]


PLAYER = Player(lay, reveal, move)
