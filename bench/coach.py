"""Checks the judges: python -m bench.coach [CHECK ...] [--matches N]"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random
from statistics import median
from typing import Any

from facedown.engine.arena import play_steps, wilson
from facedown.engine.bots import AnyBot, Bot, Seen
from facedown.engine.chance import Chance
from facedown.engine.game import AnyGame
from facedown.engine.judging import first_needed, judge_step, replay_step
from facedown.engine.review import EVEN, AnyStep, Verdict
from facedown.engine.types import Seat
from facedown.games import GAMES
from facedown.games.strategery.bots import HARD_NODES
from facedown.games.strategery.bots.search import Search
from facedown.games.strategery.judge import scale, turns
from facedown.games.yukatan_jack import cards
from facedown.games.yukatan_jack.path import routes
from facedown.games.yukatan_jack.state import State

JACK, STRATEGERY = GAMES["yukatan-jack"], GAMES["strategery"]
LARGE = 0.05


def reviewed(game: AnyGame, steps: list[AnyStep]) -> Iterator[Verdict[Any]]:
    standing = EVEN
    for version, step in enumerate(steps):
        needed = steps[first_needed(game, version, step["events"]) : version + 1]
        yield (verdict := judge_step(game, game.options_type(), needed, standing))
        standing = verdict["standing"]


def played(game: AnyGame, bots: list[AnyBot], number: int) -> list[AnyStep]:
    return [
        replay_step(game, *step)
        for step in play_steps(game, game.options_type(), bots, f"coach:{number}", 600)
    ]


def report(title: str, hits: list[bool]) -> None:
    low, high = wilson(sum(hits) / len(hits), len(hits))
    print(f"{title}: {sum(hits)} of {len(hits)} ({low:.1%} to {high:.1%})", flush=True)


def _follow(game: AnyGame, seen: Seen[Any, Any, Any], prompt: Any, random: Random, seconds: float) -> Any:
    return game.hint(seen.options, seen.view, seen.seat, random)


def _losses_of_seat_0(game: AnyGame, bot: AnyBot, matches: int) -> list[float]:
    """Against `easy`, whose own steps are not judged, to save time."""
    losses = []
    for number in range(matches):
        steps = played(game, [bot, game.bots["easy"]], number)
        for version, step in enumerate(steps):
            if step["seat"] == 0:
                before = game.standing(game.options_type(), steps[version - 1]["open"])
                needed = steps[first_needed(game, version, step["events"]) : version + 1]
                losses.append(judge_step(game, game.options_type(), needed, before)["loss"])
    return losses


def hints(matches: int) -> None:
    for game in GAMES.values():
        losses = _losses_of_seat_0(game, Bot(partial(_follow, game)), matches)
        report(f"{game.name}: hinted actions that were named mistakes", [loss > 0 for loss in losses])


def hard(matches: int) -> None:
    for game in GAMES.values():
        losses = _losses_of_seat_0(game, game.bots["hard"], matches)
        report(f"{game.name}: decisions of hard's that lost {LARGE}", [loss >= LARGE for loss in losses])


def gifts(matches: int) -> None:
    random, options, costs = Random(0), JACK.options_type(), []
    for _ in range(10 * matches):
        route, on, off = random.choice(routes()), random.sample("DDDDH", 5), random.sample("SSSCCCH", 7)
        path = "".join(on.pop() if space in route else off.pop() for space in cards.SPACES)
        shown = random.sample([space for space in route if path[space - 1] == "D"], 2)
        state = State(options, 1, 0, "arrange", path[-1].rjust(cards.LAST, "?"))
        steps = [replay_step(JACK, None, None, [], state)]
        for action in ({"kind": "arrange", "suits": list(path[:-1])}, {"kind": "reveal", "spaces": shown}):
            state, events = JACK.apply(state, 1, action, Chance(b"", 0))
            steps.append(replay_step(JACK, 1, action, events, state))
        costs.append(max(verdict["loss"] for verdict in reviewed(JACK, steps)))
    report(
        f"Four diamonds on a safe route, two shown, where one step lost {LARGE}",
        [cost >= LARGE for cost in costs],
    )


def deeper(matches: int) -> None:
    """Of that many named mistakes, one from each match between `easy` and `medium`."""
    options, bots, random = (
        STRATEGERY.options_type(),
        [STRATEGERY.bots["easy"], STRATEGERY.bots["medium"]],
        Random(0),
    )

    def mistakes() -> Iterator[tuple[Any, Seat, Any]]:
        for number in count():
            steps = played(STRATEGERY, bots, number)
            verdicts = enumerate(reviewed(STRATEGERY, steps))
            if named := [version for version, each in verdicts if each["loss"] and version > 2]:
                version = random.choice(named)
                seat = steps[version]["seat"] or 0
                yield steps[version - 1]["views"][seat], seat, steps[version]["action"]

    held = []
    for view, seat, action in islice(mistakes(), matches):
        search, found = Search(100 * HARD_NODES), turns.choices_in(view, seat, view["hand"])
        best, share = search.best(found), partial(scale.share, scale=scale.scale_of(options, view))
        got = search.value(turns.choice_of(action, found, view), best.depth)
        held.append(share(best.value) - share(got) >= 0.01)
    report("Strategery: named mistakes that a search 100 times larger finds to lose 0.01", held)


def cost(matches: int) -> None:
    for game in GAMES.values():
        seconds, lengths = [], []
        for number in range(matches):
            steps = played(game, [game.bots["easy"], game.bots["medium"]], number)
            began = time.process_time()
            lengths.append(len(list(reviewed(game, steps))))
            seconds.append(time.process_time() - began)
        print(
            f"{game.name}: a review takes {median(seconds):.1f} s of CPU at the median, "
            f"{max(seconds):.1f} at most, and {1000 * sum(seconds) / sum(lengths):.0f} ms a step",
            flush=True,
        )


CHECKS: dict[str, Callable[[int], None]] = {
    each.__name__: each for each in (hints, hard, gifts, deeper, cost)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", default=CHECKS, help=f"of {', '.join(CHECKS)}")
    parser.add_argument("--matches", type=int, default=100)
    arguments = parser.parse_args()
    for name in arguments.checks:
        CHECKS[name](arguments.matches)


if __name__ == "__main__":
    main()
