"""The one judge of hints, verdicts and retries. It goes by what the acting seat knows, with a fixed seed."""

from random import Random

from facedown.engine.review import Judgement
from facedown.engine.types import Seat
from facedown.games.strategery.judge import rows, turns
from facedown.games.strategery.wire import Action, Note, Options, View


def weigh(options: Options, view: View, seat: Seat, action: Action) -> Judgement[Note]:
    if action["kind"] == "setup":
        return rows.weigh_row(options, view, seat, view["hand"] or [], action["cards"])
    return turns.weigh_turn(options, view, seat, action)


def hint(options: Options, view: View, seat: Seat, random: Random) -> Action:
    if view["phase"] == "setup":
        return {"kind": "setup", "cards": rows.best_row(view, seat, view["hand"] or [])}
    return turns.best_action(view, seat)
