"""The review: how the match stood after each step, and what each move and placing gave away."""

from collections.abc import Sequence
from random import Random

from facedown.engine.review import ReplayStep, Verdict
from facedown.engine.types import Seat
from facedown.games.strategery.bots.choices import choices, face_up, guess_node
from facedown.games.strategery.bots.node import hand_worth
from facedown.games.strategery.bots.search import Choice, Search, share
from facedown.games.strategery.views import turn_prompt
from facedown.games.strategery.wire import Action, Event, Note, Options, View

NODES = 4000
# A smaller loss is within the search's own error, and gets no better action.
NOTED_FROM = 0.02


def judge(options: Options, steps: Sequence[ReplayStep[Action, View, Event]], version: int) -> Verdict[Note]:
    step = steps[version]
    seat, action = step["seat"], step["action"]
    if seat is None or action is None or action["kind"] == "setup":
        return {"standing": _standing(step["open"]), "loss": 0.0, "note": None}

    before = steps[version - 1]["open"]
    found = _choices(before, seat)
    search = Search(NODES)
    best = search.best(found)
    played = next(choice for choice in found if _same(choice.action, action))
    value = best.value if played is best.choice else search.value(played, best.depth)
    loss = max(0.0, share(best.value) - share(value))

    standing = 1 - share(value) if seat else share(value)
    for event in step["events"]:
        if event["kind"] == "ended":
            standing = 0.5 if event["winner"] is None else 1.0 - event["winner"]
    better = best.choice.action
    assert better["kind"] != "setup"
    return {"standing": standing, "loss": loss, "note": {"better": better} if loss >= NOTED_FROM else None}


def _choices(view: View, seat: Seat) -> list[Choice]:
    prompt = turn_prompt(view["phase"], face_up(view), seat, view["open_hands"][seat])
    # The stored views don't hold the pile's order, so any fixed one serves.
    return choices(guess_node(view, seat, Random(0)), prompt)


def _same(one: Action, another: Action) -> bool:
    if one["kind"] == "place" and another["kind"] == "place":
        return (one["card"][0], one["square"]) == (another["card"][0], another["square"])
    return one == another


def _standing(view: View) -> float:
    """After the deal, or a row."""
    turn = view["turn"]
    if turn is None:
        cards = [list(hand) for hand in view["open_hands"]]
        for piece in view["board"].values():
            cards[piece["owner"]].append(str(piece["card"]))
        return share(hand_worth(cards[0]) - hand_worth(cards[1]))
    expected = share(Search(NODES).best(_choices(view, turn)).value)
    return 1 - expected if turn else expected
