"""Real records, made by random play."""

import hashlib
import json
from random import Random

from facedown.engine.chance import Chance, commitment
from facedown.engine.ending import ended, result_of
from facedown.engine.record import read_record, rules_of, verify
from facedown.engine.types import SEATS
from facedown.games import GAMES, RULES


def record_of(key, number=0, *, ending=None, after=None, **options):
    """With `ending`, a kind and a seat, the match is cut short `after` that many steps."""
    game, random, seed = GAMES[key], Random(number), hashlib.sha256(b"%d" % number).digest()
    chosen = game.options_type(**options)
    state, _ = game.start(chosen, Chance(seed, 0))
    steps = []
    while (result := game.result(state)) is None and len(steps) != after:
        seat = random.choice([seat for seat in SEATS if game.prompt(state, seat)])
        action = game.random_action(game.prompt(state, seat), random)
        state, events = game.apply(state, seat, action, Chance(seed, len(steps) + 1))
        steps.append({"seat": seat, "action": action, "events": events})
    if result is None:
        result = result_of(*ending)
        steps.append({"seat": ending[1], "action": {"kind": ending[0]}, "events": [ended(result)]})
    record = {
        "format": 1,
        "game": key,
        "rules_version": game.rules_version,
        "options": chosen.model_dump(),
        "seed": seed.hex(),
        "commitment": commitment(seed),
        "steps": steps,
        "result": result,
    }
    return json.loads(json.dumps(record))


def check(record):
    saved = read_record(json.dumps(record).encode())
    return verify(rules_of(saved, RULES), saved)
