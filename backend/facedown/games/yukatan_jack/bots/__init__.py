"""The computer players. docs/engineering/yukatan-jack-bots.md says how they play, and how well."""

from facedown.engine.bots import Bot, Level
from facedown.games.yukatan_jack.bots import easy, hard, medium
from facedown.games.yukatan_jack.bots.medium import observations
from facedown.games.yukatan_jack.bots.prospects import accepts_draw
from facedown.games.yukatan_jack.wire import Action, Event, Options, Prompt, View

__all__ = ["BOTS", "accepts_draw"]

BOTS: dict[Level, Bot[Options, Action, View, Prompt, Event]] = {
    "easy": Bot(easy.choose, remembers=True),
    "medium": Bot(medium.choose, remembers=True, observations=observations),
    "hard": Bot(hard.choose, searches=True, remembers=True, observations=observations),
}
