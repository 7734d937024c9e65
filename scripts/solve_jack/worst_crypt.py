"""What Jack's networks score on a layout, exactly, over every reveal."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba.typed import List

from facedown.games.yukatan_jack.bots.network import WAYS
from solve_jack.layouts import BY_LAST, CARDS, DEALT, LAYOUTS, PAYOFFS, Floats, Ints
from solve_jack.sheets import (
    FIRST_MOVE,
    FIRST_TALLY,
    KINDS_OF_CARD,
    TALLIES,
    compiled,
    exp,
    obvious,
    real,
)
from solve_jack.tree import MOST_MOVES, ROUTES, Tree

POOL = ThreadPoolExecutor()
FIRST_LAST_CHOICE = [len(way) for way in WAYS].index(len(WAYS[-1]))

_PAYOFFS = np.column_stack(list(PAYOFFS.values()))  # by layout and route
_HALF = 6  # spaces
_SETS = 2**_HALF
_BATCH = 12  # layouts for a thread at a time


def reply(
    tree: Tree, sheets: Sequence[Floats], layouts: Ints, slack: float, dice: Floats
) -> tuple[Floats, Ints]:
    """Each layout's score under the worst reveals, and the sights of runs that lean toward those reveals.

    `dice` and the sights are by layout, run and turn.
    """
    return _search(tree, sheets, layouts, False, slack, dice)


def all_scores(tree: Tree, sheets: Sequence[Floats], *, careless: bool = False) -> Floats:
    """By layout: when every reveal is the worst for Jack, or else when each is as likely."""
    no_dice = np.zeros((len(LAYOUTS), 0, len(WAYS)), real)
    return _search(tree, sheets, np.arange(len(LAYOUTS)), careless, 0, no_dice)[0]


def against_the_worst(scores: Floats) -> float:
    return sum(dealt * float(scores[group].min()) for dealt, group in zip(DEALT, BY_LAST, strict=True))


def worst_layouts(scores: Floats) -> list[str]:
    """One for each last card."""
    return [LAYOUTS[group[scores[group].argmin()]] for group in BY_LAST]


def random_sights(tree: Tree, dice: Floats) -> Ints:
    """By run and turn, when every reveal is as likely."""
    sights = np.empty(dice.shape, np.uint16)
    _walk(tree, np.ones(len(tree.up), real), np.ones(ROUTES + tree.first_fork[-1], real), 1.0, dice, sights)
    return sights


def _search(
    tree: Tree, sheets: Sequence[Floats], layouts: Ints, careless: bool, slack: float, dice: Floats
) -> tuple[Floats, Ints]:
    scores, sights, listed = np.empty(len(layouts), real), np.empty(dice.shape, np.uint16), List(sheets)
    cards, payoffs = CARDS[layouts], _PAYOFFS[layouts]

    def search(start: int) -> None:
        some = slice(start, start + _BATCH)
        _search_some(
            tree,
            listed,
            cards[some],
            payoffs[some],
            careless,
            float(slack),
            dice[some],
            scores[some],
            sights[some],
        )

    list(POOL.map(search, range(0, len(layouts), _BATCH)))
    return scores, sights


@compiled
def _search_some(
    tree: Tree,
    sheets: Sequence[Floats],
    cards: Ints,
    payoffs: Floats,
    careless: bool,
    slack: float,
    dice: Floats,
    scores: Floats,
    sights: Ints,
) -> None:
    by_sight, by_fork = np.empty(len(tree.up), real), np.empty(ROUTES + tree.first_fork[-1], real)
    for layout in range(len(cards)):
        by_fork[:ROUTES] = payoffs[layout]
        for turn in range(len(sheets) - 1, -1, -1):
            _back_up_moves(
                tree, turn, _move_scores(tree, turn, sheets[turn], cards[layout]), by_fork, by_sight
            )
            _back_up_reveals(tree, turn, careless, by_sight, by_fork)
        scores[layout] = by_fork[ROUTES]
        _walk(tree, by_sight, by_fork, slack, dice[layout], sights[layout])


@compiled
def _half_sums(sheet: Floats, cards: Ints) -> tuple[Floats, Ints]:
    """The sum of rows and the tally for each set of spaces in the near half, then in the far half."""
    sums, tallies = np.empty((2 * _SETS, sheet.shape[1]), real), np.zeros(2 * _SETS, np.uint32)
    sums[0], sums[_SETS] = 0, 0
    for space in range(2 * _HALF):
        first, count = space // _HALF * _SETS, 1 << space % _HALF
        row = sheet[space * KINDS_OF_CARD + cards[space]]
        for index in range(first, first + count):
            tallies[index + count] = tallies[index] + TALLIES[cards[space]]
            without, with_it = np.uint32(index), np.uint32(index + count)
            for unit in range(len(row)):
                sums[with_it, unit] = sums[without, unit] + row[unit]
    return sums, tallies


@compiled
def _move_scores(tree: Tree, turn: int, sheet: Floats, cards: Ints) -> Floats:
    """Before the softmax, by move and each of the turn's sights."""
    ups, (one, other, _, fourth) = (
        tree.up[tree.first_sight[turn] : tree.first_sight[turn + 1]],
        tree.landings[turn],
    )
    sums, tallies = _half_sums(sheet, cards)
    scores = np.zeros((MOST_MOVES, len(ups)), real)
    for sight, up in enumerate(ups):
        near, far = np.uint32(up % _SETS), np.uint32(_SETS + up // _SETS)
        tally = tallies[near] + tallies[far]
        if turn >= FIRST_LAST_CHOICE:
            plain = obvious(
                cards[one] if up >> one & 1 else -1, cards[other] if up >> other & 1 else -1, tally
            )
            if plain:
                scores[0, sight] = plain
                continue
        row = np.uint32(FIRST_TALLY + tally)
        first = second = third = real(0)
        # Most of the solver's time goes here, so the many turns with fewer moves get a loop of their own.
        if fourth < 0:
            for unit in range(sheet.shape[1]):
                level = max(sums[near, unit] + sums[far, unit] + sheet[row, unit], real(0))
                first += level * sheet[FIRST_MOVE, unit]
                second += level * sheet[FIRST_MOVE + 1, unit]
        else:
            for unit in range(sheet.shape[1]):
                level = max(sums[near, unit] + sums[far, unit] + sheet[row, unit], real(0))
                first += level * sheet[FIRST_MOVE, unit]
                second += level * sheet[FIRST_MOVE + 1, unit]
                third += level * sheet[FIRST_MOVE + 2, unit]
        scores[0, sight], scores[1, sight], scores[2, sight] = first, second, third
    return scores[: (tree.landings[turn] >= 0).sum()]


@compiled
def _back_up_moves(tree: Tree, turn: int, scores: Floats, by_fork: Floats, by_sight: Floats) -> None:
    start, stop = tree.first_sight[turn], tree.first_sight[turn + 1]
    best, total, mean = np.zeros(stop - start, real), np.zeros(stop - start, real), by_sight[start:stop]
    mean[:] = 0
    for move in range(len(scores)):
        for sight in range(len(best)):
            best[sight] = max(best[sight], scores[move, sight])
    for move in range(len(scores)):
        weights, after = scores[move], tree.after[move][start:stop]
        for sight in range(len(best)):
            weights[sight] = exp(weights[sight] - best[sight])
            total[sight] += weights[sight]
        for sight in range(len(best)):
            mean[sight] += weights[sight] * by_fork[after[sight]]
    for sight in range(len(best)):
        mean[sight] /= total[sight]


@compiled
def _back_up_reveals(tree: Tree, turn: int, careless: bool, by_sight: Floats, by_fork: Floats) -> None:
    first_reveal, reveals = tree.first_reveal, tree.reveals
    for fork in range(tree.first_fork[turn], tree.first_fork[turn + 1]):
        start, stop = first_reveal[fork], first_reveal[fork + 1]
        total, least = real(0), by_sight[reveals[start]]
        for reveal in range(start, stop):
            total += by_sight[reveals[reveal]]
            least = min(least, by_sight[reveals[reveal]])
        by_fork[ROUTES + fork] = total / (stop - start) if careless else least


@compiled
def _walk(tree: Tree, by_sight: Floats, by_fork: Floats, slack: float, dice: Floats, sights: Ints) -> None:
    """Draws a reveal for each turn of each run. One that costs Jack `slack` more is e times as likely."""
    first_reveal, reveals, children, after = tree.first_reveal, tree.reveals, tree.children, tree.after
    forks, running = np.zeros(len(children), np.int64), np.empty(first_reveal[1], real)
    for run in range(len(dice)):
        for turn, fork in enumerate(forks):
            start, count = np.int64(first_reveal[fork]), first_reveal[fork + 1] - first_reveal[fork]
            least = by_fork[ROUTES + fork]
            sharpness, total = real(2 / (slack * (least + by_fork[ROUTES]) + 1e-5)), real(0)
            for option in range(count):
                total += exp((least - by_sight[reveals[start + option]]) * sharpness)
                running[option] = total
            chosen = 0
            while chosen < count - 1 and running[chosen] < dice[run, turn] * total:
                chosen += 1
            sight = sights[run, turn] = reveals[start + chosen]
            for move in range(MOST_MOVES):
                if children[turn, move] >= 0:
                    forks[children[turn, move]] = after[move, sight] - ROUTES
