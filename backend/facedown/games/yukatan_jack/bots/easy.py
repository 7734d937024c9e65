"""A beginner: tells one story all match long, gives away cards ahead of Jack, and looks one move ahead."""

from dataclasses import replace
from functools import partial
from random import Random

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack.bots.memory import recall
from facedown.games.yukatan_jack.bots.player import Player, Sight
from facedown.games.yukatan_jack.bots.stories import FIRST_SPACES, Telling, telling
from facedown.games.yukatan_jack.cards import position
from facedown.games.yukatan_jack.path import DIAMOND, DOWN, HEART, TRAP, kinds, moves, shuffled
from facedown.games.yukatan_jack.tricks import beyond
from facedown.games.yukatan_jack.wire import Action, Event, Options, Prompt, View

HABITS = [Telling(story, space) for story in ("bait", "scare") for space in FIRST_SPACES]

_LIKES = (TRAP, DOWN, HEART, DIAMOND)  # least to most


def habit(seen: Seen[Options, View, Event], random: Random) -> Telling:
    """That of its first path in this match, for which it draws one other than the last match's."""
    own = [run["path"] for run in seen.view["runs"] if run["jack"] != seen.seat]
    if own and (kept := telling(kinds(own[0]))) in HABITS:
        return kept
    before = [telling(path.layout) for path in recall(replace(seen, events=())).own_paths[-1:]]
    return random.choice([each for each in HABITS if each not in before])


def lay(wanted: Telling, reveals: str, last: str, random: Random) -> str:
    while telling(layout := shuffled(last, random)) != wanted:
        pass
    return layout


def reveal(sight: Sight, down: list[int], random: Random) -> list[int]:
    """Its story's card first, and what that card hides last.

    A beginner's mistake, on purpose: cards behind Jack would give less away than those ahead.
    """
    told = telling(sight.known).space

    def reluctance(space: int) -> tuple[bool, bool, bool, float]:
        return space <= position(sight.hand), space != told, space in beyond(told), random.random()

    return sorted(down, key=reluctance)[:2]


def move(sight: Sight, random: Random) -> int:
    def liking(steps: int) -> tuple[int, float]:
        return _LIKES.index(sight.shown[position(sight.hand) + steps - 1]), random.random()

    return max(moves(sight.hand), key=liking)


def choose(seen: Seen[Options, View, Event], prompt: Prompt, random: Random, seconds: float) -> Action:
    return Player(partial(lay, habit(seen, random)), reveal, move).choose(seen, prompt, random, seconds)
