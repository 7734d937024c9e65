"""A player's habits, for a dossier. Only a finished run counts, since only its path was shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import comb

from facedown.engine.habits import Played, Rate, Trial, rate
from facedown.games.yukatan_jack import cards
from facedown.games.yukatan_jack.bots.tells import NEARLY_SAME, beyond, differences
from facedown.games.yukatan_jack.path import ALL_CARDS, DIAMOND, TRAP, Route, kinds
from facedown.games.yukatan_jack.throw.kill_rates import ASSISTED
from facedown.games.yukatan_jack.wire import CryptHabits, Event, Habits, JackHabits

_LAID = range(1, cards.LAST)  # the last card is dealt, and every route ends on it
_NEARLY_SAME_BY_CHANCE = 0.007  # at most 93 of the 13,860 layouts are that near to any one
_SETS_CORRECTION = 50  # so that sets of all sizes together add at most a tenth to the false alarms
_CHOICES = len(cards.MOVES) - 1  # in a route: the last move is forced


@dataclass
class _Run:
    layout: str = ""
    opening: tuple[int, ...] = ()  # the two spaces that were shown first
    route: Route = ()
    route_chances: list[float] = field(default_factory=list)  # each prefix's chance under random moves
    gambles: list[tuple[bool, Trial]] = field(default_factory=list)  # each with whether he had a diamond
    kills: list[bool] = field(default_factory=list)


def read(matches: Sequence[Played[Event]]) -> Habits:
    runs = [(jack == seat, run) for seat, events in matches for jack, run in _finished_runs(events)]
    return {
        "crypt": _as_crypt([run for as_jack, run in runs if not as_jack]),
        "jack": _as_jack([run for as_jack, run in runs if as_jack]),
    }


def _finished_runs(events: Sequence[Event]) -> Iterator[tuple[int, _Run]]:
    """Yields each finished run, with Jack's seat in it."""
    run, moves, carrying, safe = _Run(), cards.MOVES, False, set[int]()
    for event in events:
        if event["kind"] == "revealed":
            run.opening = run.opening or tuple(card["space"] for card in event["cards"])
            safe |= {card["space"] for card in event["cards"] if kinds(card["suit"]) != TRAP}
        elif event["kind"] == "moved":
            spaces = {event["start"] + steps for steps in moves}
            run.route_chances.append((run.route_chances or [1.0])[-1] / len(spaces))
            if spaces & safe and spaces - safe:
                gamble = Trial(event["space"] not in safe, len(spaces - safe) / len(spaces))
                run.gambles.append((carrying, gamble))
            moves = cards.without(moves, event["steps"])
        elif event["kind"] == "found":
            carrying = True
        elif event["kind"] == "thrown":
            run.kills.append(event["killed"])
        elif event["kind"] == "finished":
            run.layout, run.route = kinds(event["path"]), tuple(event["landed"])
            yield event["jack"], run
            run, moves, carrying, safe = _Run(), cards.MOVES, False, set()


def _as_crypt(runs: Sequence[_Run]) -> CryptHabits:
    def by_space(kind: str) -> list[Rate]:
        chance = ALL_CARDS.count(kind) / len(ALL_CARDS)
        rates = [
            rate((Trial(run.layout[space - 1] == kind, chance) for run in runs), comparisons=len(_LAID))
            for space in _LAID
        ]
        for space in _favourites(runs, kind):
            rates[space - 1]["lean"] = "more"
        return rates

    apart = (differences(one.layout, next_one.layout) for one, next_one in pairwise(runs))
    return {
        "runs": len(runs),
        "traps": by_space(TRAP),
        "diamonds": by_space(DIAMOND),
        "repeats": rate(Trial(count <= NEARLY_SAME, _NEARLY_SAME_BY_CHANCE) for count in apart),
        "bait": rate(trial for run in runs for trial in _hidden_beyond(run, DIAMOND, TRAP)),
        "scares": rate(trial for run in runs for trial in _hidden_beyond(run, TRAP, DIAMOND)),
        "kills": rate(Trial(killed, ASSISTED) for run in runs for killed in run.kills),
    }


def _favourites(runs: Sequence[_Run], kind: str) -> list[int]:
    """The most spaces that too often hold that kind together, which shows sooner than one space does."""
    held = ALL_CARDS.count(kind)
    ranked = sorted(_LAID, key=lambda space: -sum(run.layout[space - 1] == kind for run in runs))
    for size in range(held, 1, -1):
        spaces, chance = ranked[:size], comb(held, size) / comb(len(ALL_CARDS), size)
        trials = (Trial(all(run.layout[space - 1] == kind for space in spaces), chance) for run in runs)
        found = rate(trials, comparisons=comb(len(_LAID), size) * _SETS_CORRECTION)
        if found["lean"] == "more" and 4 * found["times"] >= 3 * len(runs):
            return spaces
    return []


def _hidden_beyond(run: _Run, shown: str, hidden: str) -> Iterator[Trial]:
    down = [kind for space, kind in enumerate(run.layout, 1) if space not in run.opening]
    for space in beyond(run.layout, run.opening, shown):
        yield Trial(run.layout[space - 1] == hidden, down.count(hidden) / len(down))


def _as_jack(runs: Sequence[_Run]) -> JackHabits:
    def gambles(carrying: bool) -> Rate:
        return rate(trial for run in runs for had, trial in run.gambles if had == carrying)

    route, kept = _usual_route(runs)
    return {
        "runs": len(runs),
        "landings": [sum(space in run.route for run in runs) for space in _LAID],
        "route": list(route),
        "route_kept": kept,
        "gambles_empty": gambles(carrying=False),
        "gambles_carrying": gambles(carrying=True),
    }


def _usual_route(runs: Sequence[_Run]) -> tuple[Route, Rate]:
    """The longest route prefix that is a habit, and that half of the runs kept to for as long as he lived."""
    route: Route = ()
    kept = rate([])
    chances = {
        run.route[:length]: chance
        for run in runs
        for length, chance in enumerate(run.route_chances[:_CHOICES], 1)
    }
    for prefix in sorted(chances, key=len):
        # A weighted Bonferroni correction: the chances of all prefixes of one length add up to 1.
        shared = [prefix[: len(run.route)] for run in runs]
        trials = (
            Trial(run.route[: len(part)] == part, chances[part])
            for run, part in zip(runs, shared, strict=True)
        )
        if sum(run.route[: len(prefix)] == prefix for run in runs) < 2:
            continue
        found = rate(trials, comparisons=_CHOICES / chances[prefix])
        if found["lean"] == "more" and 2 * found["times"] >= len(runs):
            route, kept = prefix, found
    return route, kept
