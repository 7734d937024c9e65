"""A node of the search: the board and both hands, always from the side of the seat that moves next.

The seat that has just moved ("they") may still place a card before that.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from facedown.engine.cards import Card
from facedown.engine.types import Seat
from facedown.games.strategery.board import SQUARES
from facedown.games.strategery.bots.units import IN_HAND, PLACING_GAIN, WORTH, Unit, squares_in, unit, unit_of
from facedown.games.strategery.state import MOST_IN_PLAY, Board

Move = tuple[int, int]
Placing = tuple[str, int]  # a rank and a square

_EMPTY = unit("4", 0, 0)  # fills the cells that no mask points to
_MIDDLE = sum(1 << SQUARES.index(file + rank) for file in "bcd" for rank in "23")


@dataclass(slots=True)
class Node:
    cells: list[Unit]
    mine: int  # a bit mask of the squares that my pieces stand on
    theirs: int
    my_hand: str  # ranks, the best first
    their_hand: str
    my_slots: int  # how many more cards fit in play
    their_slots: int
    pile: str
    draw_worth: int  # a drawn card counts as the pile's mean, so that no plan relies on a guessed card
    score: int  # the worth of my cards less theirs
    quiet: int

    def estimate(self) -> int:
        """The score, once each side has placed a card if it can."""
        score = self.score
        if self.my_slots and self.my_hand:
            score += PLACING_GAIN
        if self.their_slots and self.their_hand:
            score -= PLACING_GAIN
        return score

    def captures(self) -> list[tuple[int, int, int]]:
        """Each attack that removes its target, as (gain, origin, target), the largest gain first."""
        cells, theirs = self.cells, self.theirs
        found = []
        for origin in squares_in(self.mine):
            attacker = cells[origin]
            if near := attacker.range[origin] & theirs:
                for target in squares_in(near):
                    kind = cells[target].kind
                    if attacker.removes[kind] and not attacker.routes[origin][target] & (self.mine | theirs):
                        extra = self.draw_worth if attacker.beats[kind] else -attacker.worth[origin]
                        found.append((cells[target].worth[target] + extra, origin, target))
        found.sort(reverse=True)
        return found

    def steps(self) -> list[Move]:
        """The moves to empty squares."""
        occupied = self.mine | self.theirs
        return [
            (origin, target)
            for origin in squares_in(self.mine)
            for target, way in self.cells[origin].routes[origin].items()
            if not (way | 1 << target) & occupied
        ]

    def moved(self, origin: int, target: int) -> "Node":
        cells = self.cells.copy()
        mover, cells[origin] = cells[origin], _EMPTY
        bit = 1 << target
        mine, theirs, hand, pile = self.mine ^ 1 << origin, self.theirs, self.my_hand, self.pile
        my_slots, their_slots = self.my_slots, self.their_slots
        score, quiet, arrives = self.score - mover.worth[origin], self.quiet + 1, True
        if theirs & bit:
            met = cells[target]
            quiet, arrives = 0, mover.beats[met.kind]
            if mover.removes[met.kind]:
                cells[target], theirs, score = _EMPTY, theirs ^ bit, score + met.worth[target]
                my_slots, their_slots = my_slots + met.enemy_threes, their_slots + 1 + met.own_threes
            if not arrives:
                my_slots, their_slots = my_slots + 1 + mover.own_threes, their_slots + mover.enemy_threes
            elif pile:
                hand, pile, score = hand + pile[0], pile[1:], score + self.draw_worth
        if arrives:
            cells[target], mine, score = mover, mine | bit, score + mover.worth[target]
        return Node(
            cells,
            theirs,
            mine,
            self.their_hand,
            hand,
            their_slots,
            my_slots,
            pile,
            self.draw_worth,
            -score,
            quiet,
        )

    def placed(self, rank: str, square: int) -> "Node":
        """The node after the seat that has just moved places a card."""
        cells, theirs, under = self.cells.copy(), self.theirs, self.cells[square]
        if rank != "3":
            cells[square], theirs = unit(rank, 0, 0), theirs | 1 << square
            gain = cells[square].worth[square]
        elif theirs >> square & 1:
            cells[square] = unit(under.rank, under.own_threes + 1, under.enemy_threes)
            gain = cells[square].worth[square] - under.worth[square]
        else:
            cells[square] = unit(under.rank, under.own_threes, under.enemy_threes + 1)
            gain = under.worth[square] - cells[square].worth[square]
        hand, slots = self.their_hand.replace(rank, "", 1), self.their_slots - 1
        score = self.score - gain + IN_HAND[rank]
        return Node(
            cells,
            self.mine,
            theirs,
            self.my_hand,
            hand,
            self.my_slots,
            slots,
            self.pile,
            self.draw_worth,
            score,
            0,
        )

    def likely_placing(self) -> Placing | None:
        """Guesses their placing: their best card that has a safe square, where it threatens most.

        If their last piece is about to fall, any card anywhere keeps them in the match.
        """
        if placing := self._safe_placing(self.their_hand[:3]):
            return placing
        ranks = self.their_hand.replace("3", "")
        if not (ranks and self.theirs.bit_count() == 1 and self.captures()):
            return None
        return self._safe_placing(ranks) or (min(ranks, key=WORTH.__getitem__), self._free().bit_length() - 1)

    def _free(self) -> int:
        return ~(self.mine | self.theirs) & (1 << len(SQUARES)) - 1

    def _safe_placing(self, ranks: str) -> Placing | None:
        occupied, free = self.mine | self.theirs, self._free()
        enemies = [(self.cells[square], square) for square in squares_in(self.mine)]
        for rank in dict.fromkeys(ranks.replace("3", "")):
            card = unit(rank, 0, 0)
            safe = free
            threats = forks = 0
            for enemy, square in enemies:
                if enemy.removes[card.kind]:
                    safe &= ~enemy.reach(square, occupied)
                if card.beats[enemy.kind]:
                    reach = card.reach(square, occupied)  # moves are symmetric: these squares attack `square`
                    threats, forks = threats | reach, forks | threats & reach
            if best := safe & forks or safe & threats or safe:
                return rank, (best & _MIDDLE or best).bit_length() - 1
        return None


def best_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (-WORTH[card[0]], card))


def hand_worth(cards: Iterable[Card]) -> int:
    return sum(IN_HAND[card[0]] for card in cards)


def node_of(
    board: Board, seat: Seat, hands: Sequence[Sequence[Card]], pile: Sequence[Card], quiet: int
) -> Node:
    """With `seat` to move next."""
    cells, masks, slots, worth = (
        [_EMPTY] * len(SQUARES),
        [0, 0],
        [MOST_IN_PLAY] * 2,
        list(map(hand_worth, hands)),
    )
    for name, piece in board.items():
        square, owner = SQUARES.index(name), piece["owner"]
        cells[square] = unit_of(piece)
        masks[owner] |= 1 << square
        slots[owner] -= 1 + cells[square].own_threes
        slots[1 - owner] -= cells[square].enemy_threes
        worth[owner] += cells[square].worth[square]
    ranks = ["".join(card[0] for card in best_first(hand)) for hand in hands]
    me, them = seat, 1 - seat
    return Node(
        cells,
        masks[me],
        masks[them],
        ranks[me],
        ranks[them],
        slots[me],
        slots[them],
        "".join(card[0] for card in pile),
        hand_worth(pile) // max(len(pile), 1),
        worth[me] - worth[them],
        quiet,
    )
