"""A plain two-ply Strategery player. It is a yardstick: a change to it outdates every figure against it.

It tries each action against each reply, and takes the one that leaves it the most material at worst.
It shares the rules with the computer players, and none of their search or worths.
"""

from math import inf
from random import Random
from typing import cast

from facedown.engine.bots import Seen
from facedown.engine.types import Seat, other
from facedown.games.strategery.state import MOST_IN_PLAY, Board, is_three, new_piece, with_three
from facedown.games.strategery.views import turn_prompt
from facedown.games.strategery.wire import Action, Event, Move, Options, Piece, Prompt, View

# A piece is worth its value, and this much more for a power or a longer move.
_BONUS = {"A": 10, "2": 5, "J": 2, "Q": 3}


def two_ply(seen: Seen[Options, View, Event], prompt: Prompt, random: Random, seconds: float) -> Action:
    seat, board = seen.seat, cast("Board", seen.view["board"])
    if prompt["kind"] == "setup":
        best = sorted(prompt["cards"], key=lambda card: -_worth(new_piece(seat, card)))[:MOST_IN_PLAY]
        return {"kind": "setup", "cards": random.sample(best, len(best))}

    tries: list[tuple[Action, Board]] = []
    if prompt["kind"] == "move":
        for move in prompt["moves"]:
            tries.append(({"kind": "move", "from": move["from"], "to": move["to"]}, _moved(board, move)))
    else:
        tries.append(({"kind": "pass"}, board))
        for card, squares in prompt["places"].items():
            for square in squares:
                piece = with_three(board[square], seat, card) if is_three(card) else new_piece(seat, card)
                tries.append(({"kind": "place", "card": card, "square": square}, {**board, square: piece}))
    return max(tries, key=lambda each: (_at_worst(each[1], seat), random.random()))[0]


def _at_worst(board: Board, seat: Seat) -> float:
    replies = turn_prompt("move", board, other(seat), ())
    assert replies["kind"] == "move"
    after = [_moved(board, move) for move in replies["moves"]] or [board]
    return min(_material(each, seat) for each in after)


def _moved(board: Board, move: Move) -> Board:
    after = board.copy()
    piece = after.pop(move["from"])
    if move["outcome"] == "both":
        del after[move["to"]]
    elif move["outcome"] != "loses":
        after[move["to"]] = piece
    return after


def _material(board: Board, seat: Seat) -> float:
    mine, theirs = (
        sum(_worth(piece) for piece in board.values() if piece["owner"] == each)
        for each in (seat, other(seat))
    )
    if mine and theirs:
        return mine - theirs
    return inf if mine else -inf if theirs else 0


def _worth(piece: Piece) -> int:
    return piece["value"] + _BONUS.get(piece["card"][0], 0)
