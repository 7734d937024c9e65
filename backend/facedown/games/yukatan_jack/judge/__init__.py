"""The one judge of hints, verdicts and retries. It goes by what the seat knows, never by what followed.

Its measure is Jack's expected share of the match, with both traps at even odds.
"""

from random import Random

from facedown.engine.review import Judgement
from facedown.engine.types import Seat
from facedown.games.yukatan_jack.judge import crypt, jack
from facedown.games.yukatan_jack.throw import best_aim
from facedown.games.yukatan_jack.wire import Action, Note, Options, View


def weigh(options: Options, view: View, seat: Seat, action: Action) -> Judgement[Note]:
    if action["kind"] == "move":
        return jack.weigh_move(options, view, action["steps"])
    if action["kind"] == "arrange":
        return crypt.weigh_path(options, view, action["suits"])
    if action["kind"] == "reveal":
        return crypt.weigh_reveal(options, view, action["spaces"])
    return crypt.weigh_throw(options, view, action["aim"])


def hint(options: Options, view: View, seat: Seat, random: Random) -> Action:
    """Where good play is a mix, it is drawn at random, so that a player who follows hints can't be read."""
    if view["phase"] == "move":
        return {"kind": "move", "steps": jack.sound_move(options, view, random)}
    if view["phase"] == "arrange":
        return {"kind": "arrange", "suits": crypt.sound_path(options, view, random)}
    if view["phase"] == "reveal":
        return {"kind": "reveal", "spaces": crypt.sound_reveal(options, view)}
    return {"kind": "throw", "aim": best_aim(options)}
