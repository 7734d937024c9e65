"""Boards drawn as text, rank 4 at the top.

A piece is its seat's mark (`^` for seat 0, `v` for seat 1) and its rank. Each mark after that is a 3,
placed by that seat: `vQ^` is seat 1's queen, carrying a 3 of seat 0.
"""

from facedown.engine.bots import Seen
from facedown.engine.cards import DECK
from facedown.engine.chance import Chance
from facedown.engine.types import SEATS
from facedown.games.strategery import GAME
from facedown.games.strategery.board import FILES
from facedown.games.strategery.state import State, new_piece, sorted_hand, with_three

MARKS = "^v"
CHANCE_SEED = b"table"


def diagram(text, *, hands=("", ""), pile=None, turn=0, quiet=0):
    """`hands` and `pile` are ranks. Each card takes the next suit left, from spades to hearts.

    The cards that are named nowhere make the pile, or have fallen if a pile is given.
    """
    left = list(DECK)

    def take(rank):
        card = next(card for card in left if card[0] == rank)
        left.remove(card)
        return card

    board, in_play = {}, [0, 0]
    for rank, line in zip("4321", text.strip().splitlines(), strict=True):
        for file, cell in zip(FILES, line.split(), strict=True):
            if cell != ".":
                piece = new_piece(MARKS.index(cell[0]), take(cell[1]))
                for mark in cell[2:]:
                    piece = with_three(piece, MARKS.index(mark), take("3"))
                board[file + rank] = piece
                for seat in SEATS:
                    in_play[seat] += cell.count(MARKS[seat])
    held = tuple(sorted_hand(map(take, hand)) for hand in hands)
    stock, fallen = (tuple(left), ()) if pile is None else (tuple(map(take, pile)), tuple(left))
    return State("move", turn, board, held, stock, tuple(in_play), fallen=fallen, quiet=quiet)


def pieces(state):
    """Each occupied square, with its piece as `diagram` writes it."""
    return {
        square: MARKS[piece["owner"]] + piece["card"][0] + "".join(MARKS[t["owner"]] for t in piece["threes"])
        for square, piece in state.board.items()
    }


def action(text):
    """From `a1-a2`, `9S@b2` or `pass`."""
    if "-" in text:
        return {"kind": "move", "from": text[:2], "to": text[3:]}
    if "@" in text:
        return {"kind": "place", "card": text[:2], "square": text[3:]}
    return {"kind": text}


def step(state, text):
    return GAME.apply(state, state.turn, action(text), Chance(CHANCE_SEED, 1))


def play(state, *texts):
    for text in texts:
        state, _ = step(state, text)
    return state


def deal(hand_size=10, seed=CHANCE_SEED):
    return GAME.start(GAME.options_type(hand_size=hand_size), Chance(seed, 0))[0]


def lay(state, seat, cards=None, seed=CHANCE_SEED):
    cards = cards or GAME.prompt(state, seat)["cards"][:5]
    return GAME.apply(state, seat, {"kind": "setup", "cards": cards}, Chance(seed, 2))


def seen(state, seat):
    return Seen(seat, GAME.options_type(), GAME.view(state, seat), [])
