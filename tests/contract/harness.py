"""Seeded random play of every version of every registered game, under each of its options.

What only a game can know comes from `tests/games/<folder>/probe.py`, which has four functions:

- `reshuffle(state, viewer, random)`: the state with all that the viewer may not know shuffled anew.
- `cards(state)`: every card of the match, wherever it is, in any order.
- `listed(prompt, random)`: the actions that the prompt allows, or a sample if they are many or slow.
- `unlisted(prompt, random)`: well-formed actions that it does not allow. With no prompt, any actions.
"""

from functools import cache
from importlib import import_module
from itertools import product
from random import Random
from typing import Any, NamedTuple

import pytest

from facedown.engine.bots import Seen
from facedown.engine.chance import Chance
from facedown.engine.types import SEATS
from facedown.games import FOLDERS, GAMES

VIEWERS = (*SEATS, None)
MOST_STEPS = 5000


class Version(NamedTuple):
    number: int
    seat: Any
    action: Any
    events: list
    state: Any


class Match(NamedTuple):
    seed: bytes
    versions: list[Version]

    def chance(self, version):
        """The draws of the step that follows `version`."""
        return Chance(self.seed, version.number + 1)


class Case(NamedTuple):
    """One version of a game's rules under one choice of options."""

    folder: str
    rules_version: int
    options: Any

    @property
    def game(self):
        return versions_in(self.folder)[self.rules_version]

    @property
    def probe(self):
        return import_module(f"tests.games.{self.folder}.probe")

    def __str__(self):
        return "-".join(
            [self.folder, f"v{self.rules_version}", *(f"{name}={value}" for name, value in self.options)]
        )


@cache
def versions_in(folder):
    return {game.rules_version: game for game in import_module(f"facedown.games.{folder}").VERSIONS}


def values(field, schema):
    """Each value of a choice; the default and both ends of a range."""
    if "$ref" in field:
        field = schema["$defs"][field["$ref"].rsplit("/", 1)[1]] | field
    if "enum" in field:
        return field["enum"]
    if field.get("type") == "boolean":
        return [False, True]
    if "minimum" in field and "maximum" in field:
        return sorted({field["minimum"], field["default"], field["maximum"]})
    raise NotImplementedError(f"The contract can't tell which values to try for {field}")


def choices_of(options_type):
    schema = options_type.model_json_schema()
    fields = {name: field for name, field in schema["properties"].items() if "examples" not in field}
    for choice in product(*(values(field, schema) for field in fields.values())):
        yield options_type(**dict(zip(fields, choice, strict=True)))


def house_rules(options_type):
    """An option that gives examples is tried with each, and by itself."""
    for name, field in options_type.model_json_schema()["properties"].items():
        yield from (options_type(**{name: example}) for example in field.get("examples", ()))


def cases(folder):
    """An older version shares most of its code with the latest, so it gets only the options' two extremes."""
    for number, game in versions_in(folder).items():
        choices = list(choices_of(game.options_type))
        for options in (
            [*choices, *house_rules(game.options_type)]
            if game is GAMES[game.key]
            else (choices[0], choices[-1])
        ):
            yield Case(folder, number, options)


CASES = [case for folder in FOLDERS for case in cases(folder)]
DEFAULT_CASES = [case for case in CASES if case.options == case.game.options_type()]
# For a costly test, which --quick runs under the default options alone.
COSTLY_CASES = [pytest.param(case, marks=() if case in DEFAULT_CASES else pytest.mark.slow) for case in CASES]


def prompts(game, state):
    return {seat: prompt for seat in SEATS if (prompt := game.prompt(state, seat)) is not None}


@cache
def play(case, number):
    game, random, seed = case.game, Random(number), f"{case}:{number}".encode()
    state, events = game.start(case.options, Chance(seed, 0))
    match = Match(seed, [Version(0, None, None, events, state)])
    while game.result(state) is None:
        assert len(match.versions) < MOST_STEPS, "The match does not end"
        open_prompts = prompts(game, state)
        assert open_prompts, "The match is not over, yet nobody can act"
        seat = random.choice(list(open_prompts))
        action = game.action_type.validate_python(game.random_action(open_prompts[seat], random))
        state, events = game.apply(state, seat, action, match.chance(match.versions[-1]))
        match.versions.append(Version(len(match.versions), seat, action, events, state))
    return match


def matches(case, count):
    return [play(case, number) for number in range(count)]


def seen(case, match, version, seat):
    events = [event for earlier in match.versions[: version.number + 1] for event in earlier.events]
    return Seen(seat, case.options, case.game.view(version.state, seat), events)


def dump(adapter, value):
    return adapter.dump_json(value, warnings="error")
