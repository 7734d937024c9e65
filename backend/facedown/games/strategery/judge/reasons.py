"""Why one action is better than another, as a fact that the board shows."""

from facedown.games.strategery.board import SQUARES
from facedown.games.strategery.bots.search import Choice, Search
from facedown.games.strategery.bots.units import squares_in
from facedown.games.strategery.state import Board, is_three
from facedown.games.strategery.wire import CardOn, Square, Why

_LEAST_WORTH = 150  # less than any card's worth, but more than any mobility bonus


def why(board: Board, better: Choice, played: Choice) -> Why:
    """`board` is from before the step. In each choice's `after` node, `mine` is the opponent's pieces."""
    taken, lost_to = _taken(board, better), _lost_to(board, played)
    if taken and better.after.theirs and not better.after.mine:
        return {"kind": "wins", "piece": taken}
    if lost_to:
        return {"kind": "attack_fails", "piece": lost_to}

    missed = played.after.score - better.after.score if taken else 0
    risk, capture = _best_reply(played)
    risk -= _best_reply(better)[0]
    if capture and risk >= max(missed, _LEAST_WORTH):
        attacker, target = (_card_after(board, played, square) for square in capture)
        return {"kind": "exposes", "piece": target, "to": attacker}
    if taken and missed >= _LEAST_WORTH:
        return {"kind": "captures", "piece": taken}

    if (threats := _threats(better)) and not set(threats) <= set(_threats(played)):
        return {"kind": "threatens", "pieces": [_card_after(board, better, square) for square in threats]}
    if better.action["kind"] == "pass":
        return {"kind": "keeps_card"}
    return {"kind": "uses_card" if played.action["kind"] == "pass" else "outlook"}


def _taken(board: Board, choice: Choice) -> CardOn | None:
    """The enemy piece that the choice's attack removes, if any."""
    action = choice.action
    if action["kind"] == "move" and action["to"] in board and not _holds(choice.after.mine, action["to"]):
        return {"card": board[action["to"]]["card"], "square": action["to"]}
    return None


def _lost_to(board: Board, choice: Choice) -> CardOn | None:
    """The enemy piece that beats the choice's attack, if any."""
    action = choice.action
    if action["kind"] == "move" and _holds(choice.after.mine, action["to"]):
        return {"card": board[action["to"]]["card"], "square": action["to"]}
    return None


def _best_reply(choice: Choice) -> tuple[int, tuple[int, int] | None]:
    """What the opponent's best capture gains, once the recaptures are counted, and its two squares."""
    node, search = choice.after, Search(0)
    gains = [
        (-search.after_move(node.moved(origin, target), 0) - node.estimate(), (origin, target))
        for _, origin, target in node.captures()
    ]
    return max((each for each in gains if each[0] > 0), default=(0, None))


def _threats(choice: Choice) -> list[int]:
    """The squares of the enemy pieces that the moved or placed piece could attack and beat."""
    node, name = choice.after, _end_square(choice)
    if name is None or not _holds(node.theirs, name):
        return []
    square = SQUARES.index(name)
    unit = node.cells[square]
    reached = unit.reach(square, node.mine | node.theirs) & node.mine
    return [target for target in squares_in(reached) if unit.beats[node.cells[target].kind]]


def _card_after(board: Board, choice: Choice, square: int) -> CardOn:
    name, action = SQUARES[square], choice.action
    if name == _end_square(choice) and _holds(choice.after.theirs, name):
        if action["kind"] == "move":
            return {"card": board[action["from"]]["card"], "square": name}
        if action["kind"] == "place" and not is_three(action["card"]):
            return {"card": action["card"], "square": name}
    return {"card": board[name]["card"], "square": name}


def _end_square(choice: Choice) -> Square | None:
    action = choice.action
    if action["kind"] == "pass":
        return None
    return action["to"] if action["kind"] == "move" else action["square"]


def _holds(mask: int, square: Square) -> bool:
    return SQUARES.index(square) in squares_in(mask)
