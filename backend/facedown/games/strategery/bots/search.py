"""Alpha-beta with iterative deepening, a transposition table and a quiescence search of captures."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from math import inf, tanh
from time import monotonic
from typing import NamedTuple

from facedown.games.strategery.bots.node import Move, Node
from facedown.games.strategery.state import QUIET_LIMIT
from facedown.games.strategery.wire import TurnAction

WIN = 1_000_000
DEEPEST = 30

_INFINITY = 2 * WIN
_NEVER = 2**60
_STEP_GAIN = 60  # about the most that a move to an empty square adds to the estimate
_SHARE_SCALE = 4000  # fitted to the results of self-play
_CLOCK_EVERY = 64  # nodes


def share(value: int) -> float:
    """The share of the points to expect from a node of this value."""
    return (1 + tanh(value / _SHARE_SCALE)) / 2


class Choice(NamedTuple):
    action: TurnAction
    after: Node


class Best(NamedTuple):
    choice: Choice
    value: int  # for the seat that chooses
    depth: int  # how many turns were searched after it


class _CacheEntry(NamedTuple):
    depth: int
    least: int
    most: int
    move: Move | None


class _OutOfBudget(Exception):
    pass


class Search:
    """One decision's search. It ends when it has used its nodes or its seconds, whichever comes first."""

    def __init__(self, nodes: int, seconds: float = inf) -> None:
        self._limit = nodes
        self._deadline = monotonic() + seconds
        self._nodes = 0
        self._check_at = _NEVER
        self._cache: dict[tuple[object, ...], _CacheEntry] = {}
        self._cutoffs: defaultdict[Move, int] = defaultdict(int)

    @property
    def out_of_budget(self) -> bool:
        return self._nodes >= self._limit or monotonic() >= self._deadline

    def best(self, choices: Sequence[Choice], deepest: int = DEEPEST) -> Best:
        return self.deepen(self.first_pass(choices), deepest)

    def first_pass(self, choices: Sequence[Choice]) -> list[Best]:
        """Ranks the choices at depth 0, best first. It ignores the budget, so there is always an answer."""
        return sorted((Best(choice, self.value(choice, 0), 0) for choice in choices), key=lambda b: -b.value)

    def deepen(self, first: list[Best], deepest: int = DEEPEST) -> Best:
        best, order = first[0], [each.choice for each in first]
        self._check_at = self._nodes
        with suppress(_OutOfBudget):
            for depth in range(1, deepest + 1):
                if abs(best.value) >= WIN:
                    break
                leader = Best(order[0], self.value(order[0], depth), depth)
                if leader.value > -WIN:
                    best = leader
                for index, choice in enumerate(order[1:], 1):
                    floor = leader.value
                    if depth > 1 and index > 3 and not self.reaches(choice, depth - 1, floor + 1):
                        continue
                    if self.reaches(choice, depth, floor + 1):
                        value = self.value(choice, depth, floor)
                        if value > floor:
                            best = leader = Best(choice, value, depth)
                            order.insert(0, order.pop(index))
                if leader.value <= -WIN:  # every choice loses: keep the last depth's, which lasts longest
                    best = Best(best.choice, leader.value, depth)
        self._check_at = _NEVER
        return best

    def reaches(self, choice: Choice, depth: int, least: int) -> bool:
        """Whether the choice is worth at least `least`. A null-window search, so quicker than `value`."""
        return self.value(choice, depth, least - 1, least) >= least

    def value(self, choice: Choice, depth: int, alpha: int = -_INFINITY, beta: int = _INFINITY) -> int:
        search = self.after_move if choice.action["kind"] == "move" else self.turn
        return -search(choice.after, depth, -beta, -alpha)

    def after_move(self, node: Node, depth: int, alpha: int = -_INFINITY, beta: int = _INFINITY) -> int:
        """As `turn`, when the seat that has just moved may still place a card."""
        # At depth 0, `estimate` accounts for placing, so place only to save a last piece.
        if (
            node.their_slots
            and node.their_hand
            and (depth > 0 or node.theirs.bit_count() == 1)
            and node.mine
            and node.theirs
            and (placing := node.likely_placing())
        ):
            node = node.placed(*placing)
        return self.turn(node, depth, alpha, beta)

    def turn(self, node: Node, depth: int, alpha: int = -_INFINITY, beta: int = _INFINITY) -> int:
        """The value for the seat to move: exact between `alpha` and `beta`, and otherwise a bound."""
        self._nodes += 1
        if self._nodes >= self._check_at:
            if self.out_of_budget:
                raise _OutOfBudget
            self._check_at = min(self._nodes + _CLOCK_EVERY, self._limit)
        if not (node.mine and node.theirs):
            return WIN if node.mine else -WIN if node.theirs else 0
        if node.quiet >= QUIET_LIMIT:
            return 0
        if depth > 0:
            return self._moves(node, depth, alpha, beta)

        estimate = best = node.estimate()
        if best < beta:
            for gain, origin, target in node.captures():
                alpha = max(alpha, best)
                if estimate + gain + _STEP_GAIN <= alpha and node.theirs.bit_count() > 1:
                    return max(best, estimate + gain + _STEP_GAIN)
                best = max(best, -self.after_move(node.moved(origin, target), 0, -beta, -alpha))
                if best >= beta:
                    break
        return best

    def _moves(self, node: Node, depth: int, alpha: int, beta: int) -> int:
        key = (node.score, node.mine, node.theirs, *node.cells)
        cached = self._cache.get(key)
        if cached and cached.depth >= depth:
            if cached.least >= beta or cached.least == cached.most:
                return cached.least
            if cached.most <= alpha:
                return cached.most

        moves = [(origin, target) for _, origin, target in node.captures()]
        captures = len(moves)
        best, best_move, floor = node.estimate() + _STEP_GAIN, None, alpha
        # Futility pruning: at depth 1, skip the moves that capture nothing if they can't reach alpha.
        if depth > 1 or best > alpha or node.quiet + 1 >= QUIET_LIMIT:
            best = -WIN
            moves += sorted(node.steps(), key=self._cutoffs.__getitem__)
        if cached and cached.move in moves:
            moves.remove(cached.move)
            moves.insert(0, cached.move)

        for index, move in enumerate(moves):
            after = node.moved(*move)
            if index and depth > 1:
                # Later moves are rarely best, so try a null window first, and a reduced depth for late ones.
                shallow = depth - 2 if depth > 2 and index > captures + 2 else depth - 1
                value = -self.after_move(after, shallow, -alpha - 1, -alpha)
                if value > alpha and (value < beta or shallow < depth - 1):
                    value = -self.after_move(after, depth - 1, -beta, -alpha)
            else:
                value = -self.after_move(after, depth - 1, -beta, -alpha)
            if value > best:
                best, best_move, alpha = value, move, max(alpha, value)
                if best >= beta:
                    self._cutoffs[move] -= depth * depth
                    break
        least, most = best if best > floor else -_INFINITY, best if best < beta else _INFINITY
        self._cache[key] = _CacheEntry(depth, least, most, best_move)
        return best
