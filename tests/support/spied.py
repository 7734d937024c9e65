"""`facedown`, except that Yukatan Jack's `medium` is seeded, and writes down all that it is given.

Every match has the same seed, by which seat 1 is Jack first and a heart is dealt. The first argument names a
leak to plant in the bot's memory, or is `none`.
"""

import json
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from sqlalchemy import select

from facedown.cli import main
from facedown.domain import referee
from facedown.engine.chance import Chance
from facedown.games.yukatan_jack import GAME
from facedown.store import rooms
from facedown.store.schema import matches, steps

GIVEN = "given.jsonl"
MEDIUM = GAME.bots["medium"]
honest_events = rooms.earlier_events


def command(leak="none"):
    return [sys.executable, __file__, leak]


def suitable_seed():
    for number in count():
        seed = number.to_bytes(32)
        state, _ = GAME.start(GAME.options_type(), Chance(seed, 0))
        if (state.jack, state.path[-1]) == (1, "H"):
            return seed
    return None


def choose(seen, prompt, random, seconds):
    given = {"view": seen.view, "events": seen.events, "earlier": seen.earlier}
    with Path(GIVEN).open("a") as file:
        print(json.dumps({**given, "observations": MEDIUM.observations(seen)}), file=file)
    return MEDIUM.choose(seen, prompt, Random(0), seconds)


def with_actions(connection, code, match, most):
    """An action holds the whole path, also of a run that never showed it."""
    query = select(steps.c.action).join(matches).where(matches.c.room_code == code, steps.c.seat == 0)
    actions = [f"[{action}]" for action in connection.scalars(query.where(matches.c.number < match.number))]
    return [*honest_events(connection, code, match, most), actions]


def of_any_room(connection, code, match, most):
    codes = connection.scalars(select(matches.c.room_code).distinct()).all()
    return [events for each in codes for events in honest_events(connection, each, match, most)]


if __name__ == "__main__":
    leaks = {"none": honest_events, "actions": with_actions, "other_rooms": of_any_room}
    rooms.earlier_events = leaks[sys.argv.pop(1)]
    referee.new_seed = suitable_seed
    GAME.bots["medium"] = replace(MEDIUM, choose=choose)
    main()
