"""The medium bot: mixes its stories, spoils good routes, counts suits, and exploits its opponent's habits."""

from collections import defaultdict
from functools import partial
from random import Random

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack.bots import tells
from facedown.games.yukatan_jack.bots.memory import Memory, recall
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.bots.stories import STORIES, telling
from facedown.games.yukatan_jack.cards import LAST, MOVES
from facedown.games.yukatan_jack.path import TRAP, least_telling, payoff, routes, shuffled
from facedown.games.yukatan_jack.tricks import Shown, trick_of
from facedown.games.yukatan_jack.wire import Action, Event, Observation, Options, Prompt, Story, View

_SHUFFLES = 60  # about one in eight is bait
_FINALISTS = 6


def story_weights(memory: Memory) -> dict[Story, float]:
    """A story's weight triples each time that it worked on this Jack, and halves each time that it failed."""
    weights = dict.fromkeys(STORIES, 1.0)
    for (layout, opening), route in zip(memory.own_paths, memory.routes, strict=False):
        if trick := trick_of(layout, [Shown(0, space) for space in opening], route):
            # The truth works on a Jack who takes it for a lie.
            doubted = (trick["outcome"] == "went") == (layout[trick["space"] - 1] == TRAP)
            worked = doubted if trick["story"] == "truth" else trick["outcome"] == "fooled"
            weights[trick["story"]] *= 3 if worked else 0.5
    return {story: min(max(weight, 0.5), 6) for story, weight in weights.items()}


def lay(memory: Memory, reveals: str, last: str, random: Random) -> str:
    """Of a few shuffles with its story, and traps on this Jack's usual route, the one that pays him least."""
    usual, weights = tells.usual_route(memory.routes), story_weights(memory)
    by_story = defaultdict(list)
    for _ in range(_SHUFFLES):
        layout = shuffled(last, random, traps=usual["spaces"] if usual else ())
        by_story[telling(layout).story].append(layout)
    [layouts] = random.choices([*by_story.values()], [weights[story] for story in by_story])
    return min(layouts[:_FINALISTS], key=lambda layout: max(payoff(layout, route) for route in routes()))


def reveal(sight: Sight, down: list[int], random: Random) -> list[int]:
    """Its story's card, with the one that tells least."""
    if sight.hand == MOVES:
        return [telling(sight.known).space, LAST]
    return least_telling(sight.hand, down)


def move(memory: Memory, sight: Sight, random: Random) -> int:
    """The best move, taking the face-down cards as shuffled but biased by this Crypt's habits."""
    values = tells.informed_values(memory, sight)
    return max(values, key=lambda steps: (round(values[steps], 9), random.random()))


def choose(seen: Seen[Options, View, Event], prompt: Prompt, random: Random, seconds: float) -> Action:
    memory = recall(seen)
    return Player(partial(lay, memory), reveal, partial(move, memory)).choose(seen, prompt, random, seconds)


def observations(seen: Seen[Options, View, Event]) -> list[Observation]:
    return tells.observations(recall(seen))
