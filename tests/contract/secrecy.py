"""The secrecy check: shuffle what a viewer may not know, and nothing that they are sent changes."""

from random import Random

from facedown.engine.types import Illegal
from tests.contract.harness import VIEWERS, dump


class Leak(AssertionError):
    pass


def check_secrecy(game, probe, matches):
    """Returns how many of the shuffles changed the state, since one that doesn't proves nothing."""
    random, changed = Random(0), 0
    for match in matches:
        for version in match.versions:
            for viewer in VIEWERS:
                twin = probe.reshuffle(version.state, viewer, random)
                changed += twin != version.state
                tries = [] if viewer is None else probe.unlisted(game.prompt(version.state, viewer), random)
                tries = list(tries)
                true, shuffled = (
                    _sent(game, state, viewer, tries, match.chance(version))
                    for state in (version.state, twin)
                )
                for part in true:
                    if true[part] != shuffled.get(part):
                        raise Leak(
                            f"A secret is in the {part} of viewer {viewer} at version {version.number}:\n"
                            f"{true[part]}\n{shuffled.get(part)}"
                        )
    return changed


def _sent(game, state, viewer, tries, chance):
    sent = {
        "view": dump(game.view_type, game.view(state, viewer)),
        "result": (game.result(state), list(game.scores(state))),
    }
    if viewer is not None:
        prompt = game.prompt(state, viewer)
        sent["prompt"] = prompt and dump(game.prompt_type, prompt)
        sent["errors"] = [_error(game, state, viewer, action, chance) for action in tries]
    return sent


def _error(game, state, seat, action, chance):
    try:
        game.apply(state, seat, action, chance)
    except Illegal as error:
        return str(error)
    return None
