import pytest
from pydantic import ValidationError

from facedown.engine.types import Illegal
from facedown.games.strategery import GAME
from tests.games.strategery.diagrams import action, diagram, pieces, play, step


def reach(state, origin):
    return " ".join(sorted(m["to"] for m in GAME.prompt(state, state.turn)["moves"] if m["from"] == origin))


@pytest.mark.parametrize("piece", ["^A", "^2", "^4", "^T", "^K", "^T^"])
def test_most_pieces_step_one_square_in_any_direction(piece):
    state = diagram(f"""
        .  .        .  .  v5
        .  .        .  .  .
        .  {piece}  .  .  .
        .  .        .  .  .
    """)
    assert reach(state, "b2") == "a1 a2 a3 b1 b3 c1 c2 c3"


BOARD = """
    .   .   .   .   v6
    .   .   .   .   .
    ^7  ^5  v4  .   .
    ^Jv .   ^Q  .   .
"""


def test_a_queen_slides_up_to_a_friend_or_onto_an_enemy():
    assert reach(diagram(BOARD), "c1") == "b1 c2 d1 d2 e1 e3"


def test_a_jack_jumps_as_a_knight_and_its_three_goes_with_it():
    assert reach(diagram(BOARD), "a1") == "b3 c2"
    assert pieces(play(diagram(BOARD), "a1-b3"))["b3"] == "^Jv"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("c1-c3", "piece on c2 is in the way"),
        ("c1-a3", "piece on b2 is in the way"),
        ("c1-b2", "own piece is on b2"),
        ("c1-d3", "can't reach d3"),
        ("c1-c1", "can't reach c1"),
        ("c2-c3", "no piece on c2"),
        ("d4-d3", "no piece on d4"),
        ("pass", "Move a piece first"),
        ("9S@d4", "Move a piece first"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Illegal, match=cause):
        step(diagram(BOARD, hands=("9", "")), text)


def test_a_seat_waits_for_its_turn():
    with pytest.raises(Illegal, match="not your turn"):
        GAME.apply(diagram(BOARD), 1, action("e4-e3"), None)


def test_the_view_keeps_the_last_move_and_the_card_placed_after_it():
    state = play(diagram(BOARD, hands=("9", "")), "c1-c2")
    last = {"seat": 0, "from": "c1", "to": "c2", "outcome": "wins", "placed": None}
    assert GAME.view(state, None)["last"] == last
    assert GAME.view(play(state, "9S@d1"), None)["last"] == last | {"placed": "d1"}


@pytest.mark.parametrize(
    "malformed",
    [
        None,
        {},
        {"kind": "castle"},
        {"kind": "move", "from": "a1"},
        {"kind": "move", "from": "a1", "to": "a5"},
        {"kind": "move", "from": "a1\n", "to": "a2"},
        {"kind": "move", "from": b"a1", "to": "a2"},
        {"kind": "place", "card": "10S", "square": "a1"},
        {"kind": "place", "card": "\ud800S", "square": "a1"},
        {"kind": "setup", "cards": ["AS"] * 4},
        {"kind": "setup", "cards": ["AS"] * 6},
        {"kind": "setup", "cards": "ASKSQ"},
    ],
    ids=ascii,
)
def test_a_malformed_action_never_reaches_the_rules(malformed):
    with pytest.raises(ValidationError):
        GAME.action_type.validate_python(malformed)
