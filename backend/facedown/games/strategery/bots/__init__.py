"""The computer players."""

from random import Random

from facedown.engine.bots import Bot, Level, Seen
from facedown.engine.types import other
from facedown.games.strategery.bots.choices import choices, guess_node
from facedown.games.strategery.bots.rows import searched_row, strong_row
from facedown.games.strategery.bots.search import Choice, Search, share
from facedown.games.strategery.state import QUIET_LIMIT
from facedown.games.strategery.wire import Action, Event, MovePrompt, Options, PlacePrompt, Prompt, View

Known = Seen[Options, View, Event]

HARD_NODES = 20_000
MEDIUM_NODES = 1_500

_CARELESS = 0.5  # how often `easy` ignores the reply
_SLIP = 0.05  # how often `medium` does
_THOROUGH = 0.2  # how often `medium` looks beyond captures
_LOSING, _LEVEL = 0.3, 0.6  # the expected shares below which a bot accepts a draw
_TIME_USED = 0.9  # the fraction of its time that a bot searches, leaving the rest for answering


def _choices(seen: Known, prompt: MovePrompt | PlacePrompt, random: Random, noise: int) -> list[Choice]:
    """Adds a random bonus of up to `noise` to each choice, so that a bot doesn't repeat itself."""
    found = choices(guess_node(seen.view, seen.seat, random), prompt)
    for choice in found:
        if choice.action["kind"] != "pass":
            choice.after.score -= random.randint(0, noise)
    return found


def _greedy(found: list[Choice]) -> Action:
    """The choice with the best immediate score, ignoring any reply."""
    return min(found, key=lambda choice: choice.after.score).action


def easy(seen: Known, prompt: Prompt, random: Random, seconds: float) -> Action:
    """Takes what it can, plans nothing, and often forgets to look at what can be taken in reply."""
    if prompt["kind"] == "setup":
        return {"kind": "setup", "cards": strong_row(prompt["cards"], random, spare=3)}
    found = _choices(seen, prompt, random, noise=150)
    if random.random() < _CARELESS:
        return _greedy(found)
    return Search(0).best(found, deepest=0).choice.action


def medium(seen: Known, prompt: Prompt, random: Random, seconds: float) -> Action:
    """Usually searches only captures. Sometimes it searches every reply, and rarely none."""
    if prompt["kind"] == "setup":
        return {"kind": "setup", "cards": strong_row(prompt["cards"], random, spare=1)}
    found = _choices(seen, prompt, random, noise=100)
    if random.random() < _SLIP:
        return _greedy(found)
    deepest = 1 if random.random() < _THOROUGH else 0
    return Search(MEDIUM_NODES, seconds * _TIME_USED).best(found, deepest).choice.action


def hard(seen: Known, prompt: Prompt, random: Random, seconds: float) -> Action:
    search = Search(HARD_NODES, seconds * _TIME_USED)
    if prompt["kind"] == "setup":
        return {"kind": "setup", "cards": searched_row(seen.view, random, search)}
    return search.best(_choices(seen, prompt, random, noise=10)).choice.action


def accepts_draw(seen: Known) -> bool:
    """Accepts when losing, or when about level after many quiet turns."""
    view, turn = seen.view, seen.view["turn"]
    if turn is None:
        return False
    now = guess_node(view, seen.seat, Random(0))
    if view["phase"] == "move":
        value, moves_next = Search(0).turn(now, 0), turn
    else:
        value, moves_next = Search(0).after_move(now, 0), other(turn)
    expected = share(value if moves_next == seen.seat else -value)
    return expected < (_LEVEL if view["quiet"] >= QUIET_LIMIT // 2 else _LOSING)


BOTS: dict[Level, Bot[Options, Action, View, Prompt, Event]] = {
    "easy": Bot(easy),
    "medium": Bot(medium, searches=True),
    "hard": Bot(hard, searches=True),
}
