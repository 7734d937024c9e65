"""A series of matches between two players, which any process can play from its description."""

import random
from functools import cache
from typing import Any, NamedTuple

from facedown.engine.arena import (
    Contestant,
    Outcome,
    Peeking,
    PlayedStep,
    ProgramError,
    outcome_of,
    play_steps,
    record_of,
    seated,
)
from facedown.engine.bots import LEVELS, Bot
from facedown.engine.game import AnyGame
from facedown.engine.types import SEATS, BaseOptions
from facedown.games import GAMES
from facedown.offline.programs import load

BUILT_IN = ("random", *LEVELS)
PEEKING = "peeking "  # before a level's name


class Series(NamedTuple):
    game: str
    options: BaseOptions
    first: str
    second: str
    seed: int
    seconds: float
    head_start: int = 0  # the first player's

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    def options_of(self, number: int) -> BaseOptions:
        """Raises ValidationError if the head start is too large."""
        if not self.head_start:
            return self.options
        changed = self.rules.playtesting.head_start(self.options, SEATS[number % 2], self.head_start)
        return self.options.model_validate(self.options.model_dump() | changed)

    def steps(self, number: int) -> list[PlayedStep]:
        """Of that match. It depends on no other, so any process gives the same."""
        players = [player(self.game, name) for name in seated(self.first, self.second, number)]
        random.seed(self._seed_of(number))  # for bots that draw from the module
        return list(
            play_steps(self.rules, self.options_of(number), players, self._seed_of(number), self.seconds)
        )

    def outcome(self, number: int) -> Outcome:
        return outcome_of(self.rules, self.steps(number)[-1].state, SEATS[number % 2])

    def outcome_and_record(self, number: int) -> tuple[Outcome, dict[str, Any]]:
        steps = self.steps(number)
        record = record_of(self.rules, self.options_of(number), self._seed_of(number), steps)
        names = seated(self.first, self.second, number)
        return outcome_of(self.rules, steps[-1].state, SEATS[number % 2]), {**record, "names": names}

    def _seed_of(self, number: int) -> str:
        return f"{self.seed}:{number}"


def player(game: str, name: str) -> Contestant:
    """Raises ProgramError."""
    rules = GAMES[game]
    if name == "random":
        return Bot(lambda seen, prompt, random, seconds: rules.random_action(prompt, random))
    for level in LEVELS:
        if level == name.removeprefix(PEEKING):
            return rules.bots[level] if level == name else Peeking(rules.bots[level])
    if ":" not in name:
        raise ProgramError(
            f"There is no level {name!r}: choose one of {', '.join(BUILT_IN)}, or give MODULE:FUNCTION."
        )
    return _load_once(name)


_load_once = cache(load)
