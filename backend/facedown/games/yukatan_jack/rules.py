"""The rules. Saved records depend on the order of the draws in docs/reference/yukatan-jack.md.

Their versions differ in `max_runs` alone: the run after which equal totals are a draw despite the tiebreak.
"""

from dataclasses import replace
from random import Random

from facedown.engine.cards import is_black
from facedown.engine.chance import Chance
from facedown.engine.types import SEATS, Illegal, Result, Score, Seat
from facedown.games.yukatan_jack import cards, throw, tricks, views
from facedown.games.yukatan_jack.cards import LAST, SPACES, suit_at
from facedown.games.yukatan_jack.path import kinds
from facedown.games.yukatan_jack.state import FinishedRun, State
from facedown.games.yukatan_jack.wire import Action, Event, Options, Prompt, Thrown

_WANTED = {
    "arrange": "the Crypt to lay the path",
    "reveal": "the Crypt to turn up two cards",
    "move": "Jack to move",
    "throw": "the Crypt to throw",
}


def start(options: Options, chance: Chance) -> tuple[State, list[Event]]:
    events: list[Event] = []
    return _deal(options, SEATS[chance.below(2)], (), chance, events), events


def apply(
    state: State, seat: Seat, action: Action, chance: Chance, *, max_runs: int | None
) -> tuple[State, list[Event]]:
    check_turn(state, seat, action)
    events: list[Event] = []
    if action["kind"] == "arrange":
        state = _arrange(state, "".join(action["suits"]), events)
    elif action["kind"] == "reveal":
        state = _reveal(state, action["spaces"], events)
    elif action["kind"] == "move":
        state = _move(state, action["steps"], chance, events)
    else:
        return after_throw(state, throw.attempt(state.options, action["aim"], chance), chance, max_runs)
    return _deal_or_end(state, chance, events, max_runs), events


def check_turn(state: State, seat: Seat, action: Action) -> None:
    if state.phase == "over":
        raise Illegal("The match is over.")
    if seat != state.turn or action["kind"] != state.phase:
        raise Illegal(f"You can't {action['kind']} now: it is for {_WANTED[state.phase]}.")


def after_throw(
    state: State, thrown: Thrown, chance: Chance, max_runs: int | None
) -> tuple[State, list[Event]]:
    events: list[Event] = [thrown]
    return _deal_or_end(_after_landing(state, thrown["killed"], events), chance, events, max_runs), events


def stop(state: State) -> State:
    return replace(state, phase="over")


def result(state: State) -> Result | None:
    # A stopped match is over too, but in the middle of a run.
    if len(state.runs) < state.run:
        return None
    return {"winner": _leader(state), "reason": "score"}


def scores(state: State) -> list[Score]:
    head_starts = [Score(0, seat, given) for seat in SEATS if (given := state.options.head_start[seat])]
    return head_starts + [Score(run, past.jack, past.score) for run, past in enumerate(state.runs, 1)]


def random_action(prompt: Prompt, random: Random) -> Action:
    if prompt["kind"] == "arrange":
        return {"kind": "arrange", "suits": random.sample(prompt["suits"], len(prompt["suits"]))}
    if prompt["kind"] == "reveal":
        return {"kind": "reveal", "spaces": random.sample(prompt["spaces"], 2)}
    if prompt["kind"] == "move":
        return {"kind": "move", "steps": random.choice(prompt["steps"])}
    if random.random() < 0.5:
        return {"kind": "throw", "aim": None}
    angle, power = random.uniform(*prompt["angle"]), random.uniform(*prompt["power"])
    return {"kind": "throw", "aim": {"angle": round(angle, 1), "power": round(power, 2)}}


def _deal(
    options: Options, jack: Seat, runs: tuple[FinishedRun, ...], chance: Chance, events: list[Event]
) -> State:
    run = len(runs) + 1
    path = cards.CRYPT_SUITS[chance.below(LAST)].rjust(LAST, "?")
    events.append({"kind": "dealt", "run": run, "jack": jack})
    return State(options, run, jack, "arrange", path, runs=runs)


def _arrange(state: State, suits: str, events: list[Event]) -> State:
    last = state.path[-1]
    due = cards.to_arrange(last)
    if sorted(suits) != sorted(due):
        raise Illegal(f"Lay each of your eleven cards once, in any order: {' '.join(due)}.")
    events.append({"kind": "arranged", "seat": state.crypt})
    return replace(state, path=suits + last, phase="reveal")


def _reveal(state: State, spaces: list[int], events: list[Event]) -> State:
    if len(spaces) != 2 or spaces[0] == spaces[1]:
        raise Illegal("Choose exactly two different cards to turn up.")
    for space in spaces:
        if space not in SPACES:
            raise Illegal(f"The path's spaces are 1 to {LAST}.")
        if space in state.up:
            raise Illegal(f"The card on space {space} is already face up.")
    shown = (*state.shown, *(tricks.Shown(len(state.landed), space) for space in sorted(spaces)))
    return _turn_up(replace(state, shown=shown), sorted(spaces), events, forced=False)


def _turn_up(state: State, spaces: list[int], events: list[Event], *, forced: bool) -> State:
    if spaces:
        events.append(
            {
                "kind": "revealed",
                "seat": state.crypt,
                "cards": [{"space": space, "suit": suit_at(state.path, space)} for space in spaces],
                "forced": forced,
            }
        )
    return replace(state, up=(*state.up, *spaces), phase="move")


def _move(state: State, steps: int, chance: Chance, events: list[Event]) -> State:
    if steps not in state.moves:
        left = ", ".join(map(str, state.moves))
        raise Illegal(f"You hold no movement card of that many steps. You have left: {left}.")
    start = cards.position(state.moves)
    space = start + steps
    suit = suit_at(state.path, space)
    was_up = space in state.up
    events.append(
        {
            "kind": "moved",
            "seat": state.jack,
            "card": cards.held(state.moves)[state.moves.index(steps)],
            "steps": steps,
            "start": start,
            "space": space,
            "suit": suit,
            "was_up": was_up,
        }
    )
    state = replace(
        state,
        phase="throw" if suit == "C" else "move",
        up=state.up if was_up else (*state.up, space),
        landed=(*state.landed, space),
        moves=cards.without(state.moves, steps),
        carrying=state.carrying + (suit == "D"),
    )
    if suit == "C":
        return state
    if suit == "S":
        return _spade_trap(state, chance, events)
    if suit == "D":
        events.append({"kind": "found", "space": space, "carrying": state.carrying})
    return _after_landing(state, False, events)


def _spade_trap(state: State, chance: Chance, events: list[Event]) -> State:
    if state.options.boulder:
        value = chance.below(20) + 1
        killed = value % 2 == 1
        events.append({"kind": "rolled", "value": value, "killed": killed})
    else:
        # The same odds as the top of a shuffled deck, and no order to keep secret.
        deck = [card for card in cards.DECK if card not in state.drawn]
        card = deck[chance.below(len(deck))]
        killed = is_black(card)
        events.append({"kind": "drew", "card": card, "killed": killed})
        state = replace(state, drawn=(*state.drawn, card))
    return _after_landing(state, killed, events)


def _after_landing(state: State, killed: bool, events: list[Event]) -> State:
    """What follows once the card that Jack landed on has had its effect."""
    if killed or not state.moves:
        return _finish_run(state, not killed, events)
    if state.options.reveals == "once":
        return replace(state, phase="move")
    if LAST - len(state.up) > 2:
        return replace(state, phase="reveal")
    return _turn_up(state, [space for space in SPACES if space not in state.up], events, forced=True)


def _finish_run(state: State, survived: bool, events: list[Event]) -> State:
    past = FinishedRun(state.jack, state.path, state.landed, state.carrying, survived)
    trick = tricks.trick_of(kinds(state.path), state.shown, state.landed)
    state = replace(state, phase="over", up=tuple(SPACES), runs=(*state.runs, past), trick=trick)
    summary = views.summary(past, state.options)
    events.append({"kind": "finished", "run": state.run, **summary, "scores": state.totals})
    return state


def _deal_or_end(state: State, chance: Chance, events: list[Event], max_runs: int | None) -> State:
    """If the step finished a run, begins the next one or ends the match."""
    if state.phase != "over":
        return state
    if state.run == state.total_runs:
        winner = _leader(state)
        if winner is not None or not state.options.tiebreak or state.run == max_runs:
            events.append({"kind": "ended", "winner": winner, "reason": "score"})
            return state
        events.append({"kind": "tied", "total_runs": state.run + 2})
    return replace(_deal(state.options, state.crypt, state.runs, chance, events), trick=state.trick)


def _leader(state: State) -> Seat | None:
    first, second = state.totals
    return None if first == second else SEATS[second > first]
