"""The medium bot: spoils good routes, reveals little, counts suits, and exploits its opponent's habits."""

from functools import partial
from random import Random

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack.bots import tells
from facedown.games.yukatan_jack.bots.memory import Memory, recall
from facedown.games.yukatan_jack.bots.path import least_telling, payoff, routes, shuffled
from facedown.games.yukatan_jack.bots.planner import Counted, move_values
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.odds import DIAMONDS
from facedown.games.yukatan_jack.wire import Action, Event, Observation, Options, Prompt, View

_TRIES = 4


def lay(memory: Memory, reveals: str, last: str, random: Random) -> str:
    """Of a few shuffles with traps on this Jack's usual route, the one whose best route pays least."""
    usual = tells.usual_route(memory.routes)
    layouts = [shuffled(last, random, traps=usual["spaces"] if usual else ()) for _ in range(_TRIES)]
    return min(layouts, key=lambda layout: max(payoff(layout, route) for route in routes()))


def reveal(sight: Sight, down: list[int], random: Random) -> list[int]:
    return least_telling(sight.hand, down)


def move(memory: Memory, sight: Sight, random: Random) -> int:
    """The best move, taking the face-down cards as shuffled but biased by this Crypt's habits."""
    values = move_values(sight, Counted.at(sight, tells.bias(memory, sight.shown)), DIAMONDS)
    return max(values, key=lambda steps: (round(values[steps], 9), random.random()))


def choose(seen: Seen[Options, View, Event], prompt: Prompt, random: Random, seconds: float) -> Action:
    memory = recall(seen)
    return Player(partial(lay, memory), reveal, partial(move, memory)).choose(seen, prompt, random, seconds)


def observations(seen: Seen[Options, View, Event]) -> list[Observation]:
    return tells.observations(recall(seen))
