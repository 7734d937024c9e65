"""Finds the opponent's habits in a bot's memory. Only a statistically significant pattern counts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import sqrt
from statistics import fmean
from typing import Literal

from facedown.games.yukatan_jack.bots.memory import Laid, Memory
from facedown.games.yukatan_jack.bots.planner import Bias, Counted, move_values, no_bias
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.cards import LAST, MOVES
from facedown.games.yukatan_jack.odds import DIAMONDS
from facedown.games.yukatan_jack.path import ALL_CARDS, DIAMOND, DOWN, TRAP, Route
from facedown.games.yukatan_jack.wire import Bluffs, Observation, UsualRoute

_NAMES: dict[Literal["trap", "diamond"], str] = {"trap": TRAP, "diamond": DIAMOND}
_OPPOSITE = {TRAP: DIAMOND, DIAMOND: TRAP}

_SIGNIFICANT_Z = 2.5  # standard deviations: a p-value of about 0.01
# The mean and the standard deviation of `differences` between two shuffled paths.
_MEAN_DIFFERENCES, _SD_DIFFERENCES = 6.72, 1.58
NEARLY_SAME = 2  # differing spaces: the dealt last card can force one change in each of two paths

_TRUST = 4.0  # the weight of the latest path against that of a shuffle, if the paths are alike
_HUNCH = 1e-4  # its weight if they are not alike: only enough to break ties between moves
_OLDER = 0.7  # a path's weight is multiplied by this for each newer path
_CONTRADICTED = 0.3  # and by this for each face-up card that contradicts the path
_BLUFFED = 4.0  # the likelihood ratio for the kind of card that a habitual bluff would hide


def observations(memory: Memory) -> list[Observation]:
    route = usual_route(memory.routes)
    return [*_layout_habits(memory.paths), *_bluffs(memory.paths), *([route] if route else [])]


def bias(memory: Memory, shown: str) -> Bias:
    """Where Jack expects this Crypt to have laid each kind."""
    found = no_bias()
    trust = _TRUST if any(_layout_habits(memory.paths)) else _HUNCH
    for age, (layout, _) in enumerate(reversed(memory.paths)):
        wrong = sum(face not in (DOWN, kind) for face, kind in zip(shown[:-1], layout, strict=False))
        weight = trust * _OLDER**age * _CONTRADICTED**wrong
        for space, kind in enumerate(layout[:-1], 1):
            found[space][kind] += weight * len(ALL_CARDS) / ALL_CARDS.count(kind)
    for bluff in _bluffs(memory.paths):
        kind = _NAMES[bluff["shown"]]
        for space in beyond(shown, memory.opening, kind):
            found[space][_OPPOSITE[kind]] *= _BLUFFED
    return found


def informed_values(memory: Memory, sight: Sight) -> dict[int, float]:
    """The diamonds that each move is worth, if this Crypt keeps its habits."""
    return move_values(sight, Counted.at(sight, bias(memory, sight.shown)), DIAMONDS)


def usual_route(routes: Sequence[Route]) -> UsualRoute | None:
    """The longest prefix that over two thirds of the routes share."""
    found: UsualRoute | None = None
    prefix: Route = ()
    landings = 0
    while onward := Counter(route[len(prefix)] for route in routes if route[:-1][: len(prefix)] == prefix):
        [(space, count)] = onward.most_common(1)
        prefix, landings = (*prefix, space), landings + count
        kept = sum(route[: len(prefix)] == prefix[: len(route)] for route in routes)
        if count < 2 or 3 * kept <= 2 * len(routes) or space == LAST:
            break
        # Two runs that share only their first move show nothing.
        if landings > 2:
            found = {"code": "usual_route", "spaces": list(prefix), "times": kept, "runs": len(routes)}
    return found


def _layout_habits(paths: Sequence[Laid]) -> Iterator[Observation]:
    layouts = [path.layout for path in paths]
    apart = [differences(*pair) for pair in combinations(layouts, 2)]
    if not apart:
        return
    times = sum(differences(layout, layouts[-1]) <= NEARLY_SAME for layout in layouts)
    alike = _MEAN_DIFFERENCES - fmean(apart) >= _SIGNIFICANT_Z * _SD_DIFFERENCES / sqrt(len(apart))
    if differences(*layouts[-2:]) <= NEARLY_SAME or (alike and times > 1):
        yield {"code": "same_path", "path": layouts[-1], "times": times, "runs": len(layouts)}
    elif alike:
        for name, kind in _NAMES.items():
            counts = {space: sum(each[space - 1] == kind for each in layouts) for space in range(1, LAST)}
            if spaces := [space for space, count in counts.items() if 4 * count >= 3 * len(layouts)]:
                yield {"code": "usual_spaces", "card": name, "spaces": spaces, "runs": len(layouts)}


def differences(one: str, another: str) -> int:
    """How many spaces differ between two layouts. The last is left out, since its card is dealt."""
    return sum(this != that for this, that in zip(one[:-1], another[:-1], strict=True))


def _bluffs(paths: Sequence[Laid]) -> Iterator[Bluffs]:
    for name, kind in _NAMES.items():
        bluff: Bluffs = {"code": "bluffs", "shown": name, "times": 0, "cards": 0, "runs": 0}
        expected = variance = 0.0
        for layout, opening in paths:
            if behind := beyond(layout, opening, kind):
                down = [card for space, card in enumerate(layout, 1) if space not in opening]
                share = down.count(_OPPOSITE[kind]) / len(down)
                # The mean and the variance of a draw without replacement.
                expected += len(behind) * share
                variance += len(behind) * share * (1 - share) * (len(down) - len(behind)) / (len(down) - 1)
                bluff["times"] += sum(layout[space - 1] == _OPPOSITE[kind] for space in behind)
                bluff["cards"] += len(behind)
                bluff["runs"] += 1
        if bluff["runs"] > 1 and bluff["times"] - expected >= _SIGNIFICANT_Z * sqrt(variance):
            yield bluff


def beyond(path: str, opening: Sequence[int], kind: str) -> set[int]:
    """The spaces that were left face down within one move of a card of this kind in the opening."""
    near = {space + steps for space in opening if path[space - 1] == kind for steps in MOVES}
    return {space for space in near if space < LAST and space not in opening}
