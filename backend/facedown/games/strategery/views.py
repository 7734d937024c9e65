"""What each viewer sees, and what each seat may do."""

from collections.abc import Container, Iterable
from random import Random
from typing import cast

from facedown.engine.cards import Card
from facedown.engine.types import SEATS, Seat, Viewer
from facedown.games.strategery.board import HOME_ROWS, RAYS, SQUARES
from facedown.games.strategery.combat import combat
from facedown.games.strategery.state import (
    MOST_IN_PLAY,
    QUIET_LIMIT,
    Board,
    State,
    is_three,
    new_piece,
)
from facedown.games.strategery.wire import (
    Action,
    Move,
    MovePrompt,
    Phase,
    PlacePrompt,
    Prompt,
    ShownPiece,
    Square,
    View,
)

# Every move to an empty square is built once and shared, since a prompt lists dozens.
_STEPS: dict[Square, dict[Square, Move]] = {
    origin: {target: {"from": origin, "to": target, "outcome": None} for target in SQUARES}
    for origin in SQUARES
}


def view(state: State, viewer: Viewer) -> View:
    hands = state.hands
    return {
        "phase": state.phase,
        "turn": state.turn,
        "board": _board(state, (viewer,)),
        "hand": None if viewer is None else list(hands[viewer]),
        "hands": [len(hands[0]), len(hands[1])],
        "pile": len(state.pile),
        "fallen": list(state.fallen),
        "quiet": state.quiet,
        "quiet_limit": QUIET_LIMIT,
        "in_play": list(state.in_play),
        "last": state.last,
    }


def open_view(state: State) -> View:
    shown = view(state, None)
    shown["board"] = _board(state, SEATS)
    shown["open_hands"] = [list(hand) for hand in state.hands]
    return shown


def _board(state: State, rows_up: Container[Viewer]) -> dict[str, ShownPiece]:
    if state.board:
        return cast("dict[str, ShownPiece]", state.board)
    return {
        square: {**new_piece(seat, card)}
        if seat in rows_up
        else {"owner": seat, "card": None, "threes": [], "value": None}
        for seat in SEATS
        for square, card in zip(HOME_ROWS[seat], state.rows[seat], strict=False)
    }


def prompt(state: State, seat: Seat) -> Prompt | None:
    if state.turn == seat:
        return turn_prompt(state.phase, state.board, seat, state.hands[seat])
    if state.phase == "setup" and not state.rows[seat]:
        return {"kind": "setup", "cards": [card for card in state.hands[seat] if not is_three(card)]}
    return None


def turn_prompt(phase: Phase, board: Board, seat: Seat, hand: Iterable[Card]) -> MovePrompt | PlacePrompt:
    if phase == "move":
        return {"kind": "move", "moves": legal_moves(board, seat)}
    return {"kind": "place", "places": _places(board, hand)}


def legal_moves(board: Board, seat: Seat) -> list[Move]:
    moves: list[Move] = []
    for origin, piece in board.items():
        if piece["owner"] != seat:
            continue
        rank = piece["card"][0]
        steps = _STEPS[origin]
        for ray in RAYS[rank][origin]:
            for target in ray:
                if target not in board:
                    moves.append(steps[target])
                    continue
                met = board[target]
                if met["owner"] != seat:
                    outcome, rule = combat(rank, piece["value"], met["card"][0], met["value"])
                    moves.append({"from": origin, "to": target, "outcome": outcome, "rule": rule})
                break
    return moves


def _places(board: Board, hand: Iterable[Card]) -> dict[str, list[Square]]:
    free = [square for square in SQUARES if square not in board]
    return {card: sorted(board) if is_three(card) else free for card in hand}


def random_action(prompt: Prompt, random: Random) -> Action:
    if prompt["kind"] == "setup":
        return {"kind": "setup", "cards": random.sample(prompt["cards"], MOST_IN_PLAY)}
    if prompt["kind"] == "move":
        move = random.choice(prompt["moves"])
        return {"kind": "move", "from": move["from"], "to": move["to"]}
    card = random.choice([*prompt["places"], None])
    if card is None:
        return {"kind": "pass"}
    return {"kind": "place", "card": card, "square": random.choice(prompt["places"][card])}
