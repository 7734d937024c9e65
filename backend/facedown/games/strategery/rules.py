"""The deal, and what each action does."""

from dataclasses import replace
from typing import TypeVar

from facedown.engine.cards import DECK, Card
from facedown.engine.chance import Chance
from facedown.engine.types import SEATS, Illegal, Result, Score, Seat, other
from facedown.games.strategery.board import HOME_ROWS, RAYS
from facedown.games.strategery.combat import combat
from facedown.games.strategery.dealing import deal
from facedown.games.strategery.state import (
    MOST_IN_PLAY,
    QUIET_LIMIT,
    Board,
    State,
    is_three,
    new_piece,
    sorted_hand,
    with_three,
)
from facedown.games.strategery.wire import Action, Dealt, Event, LastMove, Options, Piece, Square

T = TypeVar("T")
Applied = tuple[State, list[Event]]

_WANTED = {
    "setup": "Lay your row first.",
    "move": "Move a piece first.",
    "place": "You have moved: now place a card, or pass.",
}


def start(options: Options, chance: Chance) -> Applied:
    first, second, pile = deal(options, chance)
    dealt: Dealt = {"kind": "dealt", "hand_size": len(first)}
    if options.hand_sizes:
        dealt["hand_sizes"] = list(options.hand_sizes)
    return State("setup", None, {}, (sorted_hand(first), sorted_hand(second)), tuple(pile)), [dealt]


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Applied:
    if state.phase == "over":
        raise Illegal("The match is over.")
    if state.rows[seat]:
        raise Illegal("Your row is already laid.")
    if state.turn == other(seat):
        raise Illegal("It is not your turn.")
    if action["kind"] == "move" and state.phase == "move":
        return _move(state, seat, action["from"], action["to"])
    if action["kind"] == "place" and state.phase == "place":
        return _place(state, seat, action["card"], action["square"])
    if action["kind"] == "pass" and state.phase == "place":
        return _pass(state, seat)
    if action["kind"] == "setup" and state.phase == "setup":
        return _lay(state, seat, action["cards"], chance)
    raise Illegal(_WANTED[state.phase])


def reshuffle(state: State, chance: Chance) -> State:
    return replace(state, pile=tuple(chance.shuffled(card for card in DECK if card in state.pile)))


def stop(state: State) -> State:
    return replace(state, phase="over", turn=None)


def result(state: State) -> Result | None:
    return state.result


def scores(state: State) -> list[Score]:
    if state.result is None:
        return []
    owners = [piece["owner"] for piece in state.board.values()]
    return [Score(1, seat, owners.count(seat)) for seat in SEATS]


def _with(pair: tuple[T, T], seat: Seat, item: T) -> tuple[T, T]:
    return (pair[0], item) if seat else (item, pair[1])


def _without(state: State, seat: Seat, cards: list[Card]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Both hands, once `cards` have left this seat's."""
    for card in cards:
        if card not in state.hands[seat]:
            raise Illegal(f"{card} is not in your hand.")
    return _with(state.hands, seat, tuple([card for card in state.hands[seat] if card not in cards]))


def _lay(state: State, seat: Seat, cards: list[Card], chance: Chance) -> Applied:
    hands = _without(state, seat, cards)
    if len(set(cards)) != MOST_IN_PLAY:
        raise Illegal("Lay five different cards.")
    if any(map(is_three, cards)):
        raise Illegal("A 3 can't be laid in set-up: it only ever goes on a piece.")
    rows = _with(state.rows, seat, tuple(cards))
    state = replace(state, hands=hands, in_play=_with(state.in_play, seat, len(cards)))
    events: list[Event] = [{"kind": "laid", "seat": seat}]
    if not all(rows):
        return replace(state, rows=rows), events

    board = {
        square: new_piece(owner, card)
        for owner in SEATS
        for square, card in zip(HOME_ROWS[owner], rows[owner], strict=True)
    }
    first = SEATS[chance.below(2)]
    events.append({"kind": "revealed", "rows": [list(row) for row in rows], "first": first})
    return replace(state, phase="move", turn=first, board=board, rows=((), ())), events


def _mover(board: Board, seat: Seat, origin: Square, target: Square) -> Piece:
    piece = board.get(origin)
    if piece is None or piece["owner"] != seat:
        raise Illegal(f"You have no piece on {origin}.")
    for ray in RAYS[piece["card"][0]][origin]:
        if target in ray:
            break
    else:
        raise Illegal(f"The piece on {origin} can't reach {target}.")
    for square in ray[: ray.index(target)]:
        if square in board:
            raise Illegal(f"The piece on {square} is in the way.")
    if target in board and board[target]["owner"] == seat:
        raise Illegal(f"Your own piece is on {target}.")
    return piece


def _move(state: State, seat: Seat, origin: Square, target: Square) -> Applied:
    piece = _mover(state.board, seat, origin, target)
    if target in state.board:
        return _attack(state, seat, origin, target)
    board = state.board.copy()
    board[target] = board.pop(origin)
    last: LastMove = {"from": origin, "to": target, "seat": seat, "outcome": None, "placed": None}
    event: Event = {"kind": "moved", "from": origin, "to": target, "seat": seat, "piece": piece}
    moved = State(
        "place",
        seat,
        board,
        state.hands,
        state.pile,
        state.in_play,
        fallen=state.fallen,
        quiet=state.quiet,
        last=last,
    )
    return _after_move(moved, seat, [event])


def _attack(state: State, seat: Seat, origin: Square, target: Square) -> Applied:
    board = state.board.copy()
    attacker, defender = board.pop(origin), board[target]
    outcome, rule = combat(attacker["card"][0], attacker["value"], defender["card"][0], defender["value"])

    losers = [] if outcome == "wins" else [attacker]
    if outcome != "loses":
        losers.append(board.pop(target))
    fallen, in_play = state.fallen, list(state.in_play)
    for loser in losers:
        for each in (loser, *loser["threes"]):
            fallen += (each["card"],)
            in_play[each["owner"]] -= 1

    hands, pile = state.hands, state.pile
    if outcome == "wins":
        board[target] = attacker
        hands, pile = _with(hands, seat, sorted_hand(hands[seat] + pile[:1])), pile[1:]

    event: Event = {
        "kind": "attacked",
        "from": origin,
        "to": target,
        "seat": seat,
        "attacker": attacker,
        "defender": defender,
        "outcome": outcome,
        "rule": rule,
        "drew": len(pile) < len(state.pile),
    }
    last: LastMove = {"from": origin, "to": target, "seat": seat, "outcome": outcome, "placed": None}
    state = State("place", seat, board, hands, pile, (in_play[0], in_play[1]), fallen=fallen, last=last)
    survivors = {piece["owner"] for piece in board.values()}
    if len(survivors) < 2:
        return _end(
            state, {"winner": survivors.pop() if survivors else None, "reason": "eliminated"}, [event]
        )
    return _after_move(state, seat, [event])


def _after_move(state: State, seat: Seat, events: list[Event]) -> Applied:
    # Any card has somewhere to go, so being asked to place tells nothing of the hand.
    if state.in_play[seat] < MOST_IN_PLAY and state.hands[seat]:
        return state, events
    return _end_turn(state, seat, events)


def _place(state: State, seat: Seat, card: Card, square: Square) -> Applied:
    hands = _without(state, seat, [card])
    under = state.board.get(square)
    if is_three(card) and under is None:
        raise Illegal(f"A 3 goes on a piece, and {square} is empty.")
    if not is_three(card) and under is not None:
        raise Illegal(f"Only a 3 goes on a piece, and {square} is taken.")
    piece = new_piece(seat, card) if under is None else with_three(under, seat, card)
    assert state.last is not None
    placed = State(
        "move",
        other(seat),
        {**state.board, square: piece},
        hands,
        state.pile,
        _with(state.in_play, seat, state.in_play[seat] + 1),
        fallen=state.fallen,
        last={**state.last, "placed": square},
    )
    return placed, [{"kind": "placed", "seat": seat, "card": card, "square": square, "piece": piece}]


def _pass(state: State, seat: Seat) -> Applied:
    return _end_turn(state, seat, [{"kind": "passed", "seat": seat}])


def _end_turn(state: State, seat: Seat, events: list[Event]) -> Applied:
    """Ends a turn in which no card was placed."""
    attacked = state.last is not None and state.last["outcome"] is not None
    quiet = 0 if attacked else state.quiet + 1
    state = State(
        "move",
        other(seat),
        state.board,
        state.hands,
        state.pile,
        state.in_play,
        fallen=state.fallen,
        quiet=quiet,
        last=state.last,
    )
    if state.quiet >= QUIET_LIMIT:
        return _end(state, {"winner": None, "reason": "quiet"}, events)
    return state, events


def _end(state: State, result: Result, events: list[Event]) -> Applied:
    return replace(stop(state), result=result), [*events, {"kind": "ended", **result}]
