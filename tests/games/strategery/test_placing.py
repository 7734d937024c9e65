import pytest

from facedown.engine.types import Illegal
from facedown.games.strategery import GAME
from facedown.games.strategery.board import SQUARES
from tests.games.strategery.diagrams import diagram, pieces, play, step

BOARD = """
    .  .  .  .  v6
    .  .  .  .  .
    .  vQ .  .  .
    ^2 .  .  .  ^7
"""


def moved(hand="339"):
    return play(diagram(BOARD, hands=(hand, "")), "e1-e2")


def test_a_card_goes_on_any_free_square_and_a_three_on_any_piece():
    taken = ["a1", "b2", "e2", "e4"]
    free = [square for square in SQUARES if square not in taken]
    assert GAME.prompt(moved(), 0) == {"kind": "place", "places": {"3S": taken, "3C": taken, "9S": free}}


def test_one_card_is_placed_and_the_turn_ends():
    after, (event,) = step(moved(), "9S@a4")
    assert (pieces(after)["a4"], after.hands[0], after.phase, after.turn) == ("^9", ("3S", "3C"), "move", 1)
    assert event == {"kind": "placed", "seat": 0, "card": "9S", "square": "a4", "piece": after.board["a4"]}


def test_placing_is_optional():
    after, events = step(moved(), "pass")
    assert (after.turn, after.board, events) == (1, moved().board, [{"kind": "passed", "seat": 0}])


def test_a_three_lifts_an_enemy_queen_into_the_reach_of_a_two():
    state = play(moved(), "3S@b2")
    view = GAME.view(state, 1)
    assert view["board"]["b2"] == {
        "owner": 1,
        "card": "QS",
        "threes": [{"owner": 0, "card": "3S"}],
        "value": 15,
    }
    assert view["in_play"] == [3, 2]
    assert pieces(play(state, "e4-d4", "a1-b2"))["b2"] == "^2"


def test_threes_stack():
    assert play(moved(), "3S@e2", "e4-d4", "e2-e1", "3C@e1").board["e1"]["value"] == 13


def test_an_empty_hand_ends_the_turn():
    assert (moved(hand="").phase, moved(hand="").turn) == ("move", 1)


FULL = """
    .   .   .   .   v6^
    .   .   .   .   .
    v4  .   .   vK  .
    ^7^ ^8  .   .   ^9
"""


def test_five_cards_on_the_board_end_the_turn_threes_included():
    assert play(diagram(FULL, hands=("T", "")), "b1-b2").turn == 1
    assert play(diagram(FULL, hands=("T", "")), "b1-a2").turn == 1


def test_a_lost_attack_makes_room_at_once():
    assert play(diagram(FULL, hands=("T", "")), "e1-d2").phase == "place"


def test_the_card_just_drawn_may_be_placed():
    state = play(diagram(BOARD.replace("vQ", "vK"), pile="8"), "a1-b2")
    assert list(GAME.prompt(state, 0)["places"]) == ["8S"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3S@c3", "c3 is empty"),
        ("9S@b2", "b2 is taken"),
        ("9H@c3", "9H is not in your hand"),
        ("e2-e3", "place a card, or pass"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Illegal, match=cause):
        step(moved(), text)
