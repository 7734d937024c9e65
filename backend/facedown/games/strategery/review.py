"""The review: how the match stood after each step, and what the judge and chance made of it."""

from collections.abc import Sequence

from facedown.engine.cards import DECK, Card
from facedown.engine.review import Judgement, ReplayStep, clamp_share, share_of
from facedown.engine.types import SEATS, Seat, other
from facedown.games.strategery.board import HOME_ROWS
from facedown.games.strategery.bots.choices import face_up, unseen
from facedown.games.strategery.bots.node import hand_worth
from facedown.games.strategery.bots.search import Search
from facedown.games.strategery.judge import rows, turns, weigh
from facedown.games.strategery.judge.scale import scale_for, scale_of, share, value_of
from facedown.games.strategery.wire import Action, Event, Note, Options, View

Step = ReplayStep[Action, View, Event]

_STANDING_NODES = 1200


def standing(options: Options, view: View) -> float:
    """Seat 0's expected share, by a search that sees both hands."""
    turn, scale = view["turn"], scale_of(options, view)
    if turn is None:
        first, second = (hand_worth([*view["open_hands"][seat], *_row(view, seat)]) for seat in SEATS)
        return share(first - second, scale) - _row_loss(options, view, 0) + _row_loss(options, view, 1)
    best = Search(_STANDING_NODES).best(turns.choices_in(view, turn, view["open_hands"][turn]))
    return share_of(turn, share(best.value, scale))


def prior(options: Options) -> float:
    first, second = (size * hand_worth(DECK) / len(DECK) for size in options.sizes)
    return share(first - second, scale_for(options, first + second))


def _row(view: View, seat: Seat) -> list[Card]:
    return [face_up(view)[square]["card"] for square in HOME_ROWS[seat] if square in view["board"]]


def _row_loss(options: Options, view: View, seat: Seat) -> float:
    row = _row(view, seat)
    return rows.weigh_row(options, view, seat, [*view["open_hands"][seat], *row], row).loss if row else 0


def look_back(events: list[Event]) -> int:
    return 1


def judge(options: Options, steps: Sequence[Step], before: float, after: float) -> Judgement[Note]:
    seat, action = steps[-1]["seat"], steps[-1]["action"]
    assert seat is not None and action is not None
    view, chance = steps[-2]["views"][seat], _chance(options, steps[-2]["open"], steps[-1], after)
    if action["kind"] == "setup":
        judged = weigh(options, view, seat, action)
        chosen = before + (judged.loss if seat else -judged.loss)
        # Once both rows are up, what is not the draw of the first mover is how the two rows meet.
        return judged._replace(
            chance=chance, hidden=after - chance - chosen if steps[-1]["open"]["turn"] is not None else 0
        )

    # The full search is for the few actions that look like mistakes, and after which the standing fell.
    fall = share_of(seat, before) - share_of(seat, after - chance)
    loss, gain = turns.glance(options, view, seat, action)
    if loss < turns.LEAST_LOSS:
        return Judgement(gain=gain, chance=chance)
    judged = weigh(options, view, seat, action) if fall >= turns.LEAST_LOSS else Judgement()
    return judged._replace(loss=min(judged.loss, fall) if judged.loss else 0, chance=chance)


def _chance(options: Options, earlier: View, step: Step, after: float) -> float:
    """For seat 0: what a card drawn was worth above the pile's mean, or the draw of the first mover."""
    view = step["open"]
    for event in step["events"]:
        if event["kind"] == "revealed":
            return (after - clamp_share(standing(options, {**view, "turn": other(event["first"])}))) / 2
        if event["kind"] == "attacked" and event["drew"] and view["turn"] is not None:
            seat, pile, scale = event["seat"], unseen(earlier), scale_of(options, view)
            drawn = hand_worth(view["open_hands"][seat]) - hand_worth(earlier["open_hands"][seat])
            above_mean = (drawn - hand_worth(pile) / len(pile)) * (-1 if seat else 1)
            return after - clamp_share(share(value_of(after, scale) - above_mean, scale))
    return 0
