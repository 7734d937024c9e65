"""Reviews a finished match from its stored views and events. It runs no rules, chance or physics."""

from collections.abc import Sequence
from itertools import pairwise

from facedown.engine.review import DIGITS, Judgement, ReplayStep, clamp_share, share_of
from facedown.games.yukatan_jack import cards, odds
from facedown.games.yukatan_jack.bots import forecast
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.judge import weigh
from facedown.games.yukatan_jack.judge.jack import weigh_move
from facedown.games.yukatan_jack.judge.outlook import after_trap, outlook, payoffs_of
from facedown.games.yukatan_jack.path import TRAP, hand_after, turned
from facedown.games.yukatan_jack.standing import match_share
from facedown.games.yukatan_jack.state import RUNS
from facedown.games.yukatan_jack.throw import missile
from facedown.games.yukatan_jack.throw.kill_rates import kill_rate
from facedown.games.yukatan_jack.wire import Action, Event, Finished, Note, Options, RunNote, View

Step = ReplayStep[Action, View, Event]

_STEPS_PER_MOVE = 3  # at most: a reveal, the move and a throw
_BY_CHANCE = {"drew", "rolled", "thrown", "dealt"}


def standing(options: Options, view: View) -> float:
    return share_of(view["jack"], odds.worth(outlook(options, view), payoffs_of(options, view)))


def prior(options: Options) -> float:
    lead, run = options.head_start[0] - options.head_start[1], forecast.par(options.reveals)
    return (match_share(lead, RUNS, run) + 1 - match_share(-lead, RUNS, run)) / 2


def look_back(events: list[Event]) -> int:
    """The end of a run is judged with all of its moves."""
    return next(
        (_STEPS_PER_MOVE * len(event["landed"]) for event in events if event["kind"] == "finished"), 1
    )


def judge(options: Options, steps: Sequence[Step], before: float, after: float) -> Judgement[Note]:
    """A move and what it turns up are one step, so a mistake that comes off is still a mistake."""
    seat, action, events = steps[-1]["seat"], steps[-1]["action"], steps[-1]["events"]
    assert seat is not None and action is not None
    view = steps[-2]["open"]
    judged = weigh(options, steps[-2]["views"][seat], seat, action)
    if action["kind"] == "move" or action["kind"] == "throw":
        expected = clamp_share(share_of(view["jack"], _before_chance(options, view, action)))
        chosen = before + (judged.loss if seat else -judged.loss)
        has_secret = any(not view["path"][space - 1]["up"] for space in view["reach"])
        judged = judged._replace(
            chance=after - expected if any(event["kind"] in _BY_CHANCE for event in events) else 0,
            hidden=expected - chosen if action["kind"] == "move" and has_secret else 0,
        )
    for event in events:
        if event["kind"] == "finished":
            note = judged.note or {"move": None, "crypt": None, "run": None}
            judged = judged._replace(note={**note, "run": _judge_run(options, steps, event)})
    return judged


def _before_chance(options: Options, view: View, action: Action) -> float:
    """Jack's share once the action is made, and before any trap is decided. `view` is open."""
    sight, payoffs = Sight.of(options, view), payoffs_of(options, view)
    if action["kind"] == "move":
        landed = (*sight.landed, view["position"] + action["steps"])
        sight = sight._replace(
            landed=landed, hand=hand_after(landed), shown=turned(sight.shown, sight.known, landed)
        )
    survives = odds.SURVIVES if sight.known[sight.landed[-1] - 1] == TRAP else 1
    if action["kind"] == "throw":
        survives = 1 - kill_rate(missile(options), action["aim"])
    return payoffs[0] + survives * (odds.worth(after_trap(sight), payoffs) - payoffs[0])


def _judge_run(options: Options, steps: Sequence[Step], run: Finished) -> RunNote:
    moves = [
        (view, event)
        for before, after in pairwise(steps)
        for event in after["events"]
        if event["kind"] == "moved" and (view := before["views"][event["seat"]])["run"] == run["run"]
    ]
    expected = odds.worth(odds.of_run(odds.known(moves[0][0]), cards.MOVES, 0))
    play = luck = 0.0
    for view, moved in moves:
        note, space = weigh_move(options, view, moved["steps"]).note, moved["space"]
        if note and (move := note["move"]):
            worths = {choice["steps"]: choice["worth"] for choice in move["choices"]}
            play += min(worths[move["played"]] - worths[move["best"]], 0)
        if moved["suit"] in "SC":
            path = odds.known(view)
            path = path[: space - 1] + moved["suit"] + path[space:]
            left = cards.without(tuple(view["moves"]), moved["steps"])
            at_stake = odds.worth(odds.of_run(path, left, view["carrying"]))
            survived = run["survived"] or space != run["landed"][-1]
            luck += at_stake * (survived - odds.SURVIVES)
    expected, play, luck = (round(part, DIGITS) for part in (expected, play, luck))
    return {
        "run": run["run"],
        "jack": run["jack"],
        "score": run["score"],
        "expected": expected,
        "play": play,
        "guess": round(run["score"] - expected - play - luck, DIGITS),
        "luck": luck,
        "best": odds.best_route(run["path"]),
    }
