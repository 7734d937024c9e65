"""Strategery for the simulator and the designer's report."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import cast

from facedown.engine.chance import Chance
from facedown.engine.offline import Playtesting
from facedown.engine.types import SEATS, Seat, other
from facedown.games.strategery import views
from facedown.games.strategery.board import HOME_ROWS
from facedown.games.strategery.bots.choices import face_up, unseen
from facedown.games.strategery.bots.node import hand_worth
from facedown.games.strategery.dealing import has_row, is_even
from facedown.games.strategery.state import MOST_IN_PLAY, Cards, State, is_three, sorted_hand
from facedown.games.strategery.wire import Action, Event, Options, Prompt, View


def actions(prompt: Prompt) -> Iterator[Action]:
    if prompt["kind"] == "setup":
        for row in permutations(prompt["cards"], MOST_IN_PLAY):
            yield {"kind": "setup", "cards": list(row)}
    elif prompt["kind"] == "move":
        for move in prompt["moves"]:
            yield {"kind": "move", "from": move["from"], "to": move["to"]}
    else:
        for card, squares in prompt["places"].items():
            for square in squares:
                yield {"kind": "place", "card": card, "square": square}
        yield {"kind": "pass"}


def sample(options: Options, view: View, seat: Seat, chance: Chance) -> State:
    them, in_setup = other(seat), view["phase"] == "setup"
    laid = [in_setup and HOME_ROWS[each][0] in view["board"] for each in SEATS]
    held = view["hands"][them] + MOST_IN_PLAY * laid[them]
    while True:  # as in the deal, until they have a row to lay
        cards = chance.shuffled(unseen(view))
        pieces = [card for card in cards[:held] if not is_three(card)]
        if not in_setup or (has_row(pieces) and (not options.even_hands or is_even(cards[:held]))):
            break
    their_row = tuple(pieces[:MOST_IN_PLAY]) if laid[them] else ()
    own_row = tuple(face_up(view)[square]["card"] for square in HOME_ROWS[seat]) if laid[seat] else ()
    their_hand = sorted_hand(card for card in cards[:held] if card not in their_row)

    def by_seat(own: Cards, theirs: Cards) -> tuple[Cards, Cards]:
        return (theirs, own) if seat else (own, theirs)

    return State(
        view["phase"],
        view["turn"],
        {} if in_setup else face_up(view),
        by_seat(tuple(view["hand"] or ()), their_hand),
        tuple(cards[held:]),
        in_play=cast("tuple[int, int]", tuple(view["in_play"])),
        rows=by_seat(own_row, their_row),
        fallen=tuple(view["fallen"]),
        quiet=view["quiet"],
        last=view["last"],
    )


def points(state: State) -> list[int]:
    """How many more cards each has than the other, in hand and in play."""
    cards = [len(state.hands[seat]) + state.in_play[seat] for seat in SEATS]
    return [each - min(cards) for each in cards]


def _first_mover(events: Sequence[Event]) -> Seat:
    return next(event["first"] for event in events if event["kind"] == "revealed")


def _peek(state: State, seat: Seat) -> View:
    return {**views.open_view(state), "hand": list(state.hands[seat])}


def _head_start(options: Options, seat: Seat, cards: int) -> dict[str, object]:
    return {"hand_sizes": [options.hand_size + cards * (each == seat) for each in SEATS], "even_hands": False}


PLAYTESTING = Playtesting[State, View, Event](
    first_mover=_first_mover,
    peek=_peek,
    head_start=_head_start,
    hard_is_slow=True,
    deal_strength=lambda state: [*map(hand_worth, state.hands)],
)
