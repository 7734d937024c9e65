"""What each viewer may know, built up from the state."""

from functools import cache

from facedown.engine.cards import Suit, is_black
from facedown.engine.types import Seat, Viewer
from facedown.games.yukatan_jack import cards, throw
from facedown.games.yukatan_jack.cards import SPACES
from facedown.games.yukatan_jack.odds import SURVIVES
from facedown.games.yukatan_jack.path import least_telling, routes
from facedown.games.yukatan_jack.state import FinishedRun, State
from facedown.games.yukatan_jack.wire import Death, MovementCard, Options, Prompt, Run, Space, View

_SUITS: dict[str, Suit | None] = {"S": "S", "C": "C", "D": "D", "H": "H", "?": None}
_REDS = len(cards.DECK) - cards.BLACKS


def view(state: State, viewer: Viewer) -> View:
    return _view(state, knows_path=viewer == state.crypt)


def open_view(state: State) -> View:
    return _view(state, knows_path=True)


def _view(state: State, *, knows_path: bool) -> View:
    up = state.up
    path: list[Space] = [
        {"suit": _SUITS[letter], "up": True}
        if space in up
        else {"suit": _SUITS[letter] if knows_path else None, "up": False}
        for space, letter in enumerate(state.path, 1)
    ]
    seen = [state.path[space - 1] for space in up].count
    blacks = sum(map(is_black, state.drawn))
    playing = state.phase != "over"
    return {
        "run": state.run,
        "total_runs": state.total_runs,
        "jack": state.jack,
        "turn": state.turn,
        "phase": state.phase,
        "path": path,
        "position": cards.position(state.moves),
        "landed": list(state.landed),
        "moves": list(state.moves),
        "cards": [card.copy() for card in _movement(state.moves, playing)],
        "reach": list(cards.reach(state.moves)) if playing else [],
        "carrying": state.carrying,
        "unseen": {"S": 3 - seen("S"), "C": 3 - seen("C"), "D": 4 - seen("D"), "H": 2 - seen("H")},
        "deck": {"black": cards.BLACKS - blacks, "red": _REDS - len(state.drawn) + blacks},
        "runs": [summary(past, state.options) for past in state.runs],
        "trick": state.trick,
        "scores": state.totals,
    }


@cache
def _movement(moves: tuple[int, ...], playing: bool) -> tuple[MovementCard, ...]:
    held = cards.held(moves)
    return tuple(
        {
            "card": card,
            "steps": steps,
            "played": card not in held,
            "lands": cards.position(moves) + steps if playing and card in held else None,
        }
        for card, steps in cards.MOVEMENT.items()
    )


def summary(past: FinishedRun, options: Options) -> Run:
    jack, path, landed, diamonds, survived = past
    death: Death | None = None
    if not survived:
        space = landed[-1]
        death = {
            "space": space,
            "cause": "thrown" if path[space - 1] == "C" else "rolled" if options.boulder else "drew",
            "carrying": diamonds,
        }
    return {
        "jack": jack,
        "path": path,
        "landed": list(landed),
        "survived": survived,
        "score": past.score,
        "death": death,
    }


def prompt(state: State, seat: Seat) -> Prompt | None:
    if seat != state.turn:
        return None
    if state.phase == "move":
        return {"kind": "move", "steps": sorted(set(state.moves))}
    if state.phase == "reveal":
        down = [space for space in SPACES if space not in state.up]
        matters = len(set(state.moves)) > 1 and not set(down).isdisjoint(cards.reach(state.moves))
        suggested = None if matters else sorted(least_telling(state.moves, down))
        return {"kind": "reveal", "spaces": down, "count": 2, "suggested": suggested}
    if state.phase == "throw":
        return throw.prompt(state.options)
    return {
        "kind": "arrange",
        "suits": cards.suits(cards.to_arrange(state.path[-1])),
        "last": cards.suit_at(state.path, cards.LAST),
        "previous": _previous(state),
        "routes": [*map(list, routes())],
        "survival": {"S": SURVIVES, "C": SURVIVES, "D": 1.0, "H": 1.0},
    }


def _previous(state: State) -> list[Suit] | None:
    """The Crypt's last arrangement. The old last card replaces the one that is now on space 12."""
    if len(state.runs) < 2:
        return None
    old = state.runs[-2].path
    before, _, after = old[:-1].rpartition(state.path[-1])
    return cards.suits(before + old[-1] + after)
