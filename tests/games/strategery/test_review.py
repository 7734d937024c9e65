from dataclasses import replace

import pytest

from facedown.games.strategery import GAME
from tests.games.strategery.diagrams import action, deal, diagram, step

BOARD = """
    .   .   .   .   v4
    .   .   .   .   v9
    vQ  .   .   .   .
    ^K  .   ^9  .   .
"""


def judged(state, *texts):
    """The verdict on the last step, from the open views alone."""
    steps = [{"seat": None, "action": None, "events": [], "open": GAME.open_view(state)}]
    for text in texts:
        seat = state.turn
        state, events = step(state, text)
        steps.append({"seat": seat, "action": action(text), "events": events, "open": GAME.open_view(state)})
    return GAME.judge(GAME.options_type(), steps, len(texts))


def test_the_best_move_loses_nothing_and_has_no_note():
    verdict = judged(diagram(BOARD), "a1-a2")
    assert (verdict["loss"], verdict["note"]) == (0, None)
    assert verdict["standing"] > 0.6


@pytest.mark.parametrize("seat", [0, 1])
def test_a_missed_capture_is_shown_with_what_it_cost(seat):
    board = BOARD.translate(str.maketrans("^v", "v^")) if seat else BOARD
    best, missed = (judged(diagram(board, turn=seat), text) for text in ("a1-a2", "c1-b1"))
    assert missed["note"] == {"better": action("a1-a2")}
    assert missed["loss"] > 0.1
    assert best["standing"] - missed["standing"] == pytest.approx(
        missed["loss"] * (-1 if seat else 1), abs=0.03
    )


def test_a_card_placed_to_be_taken_is_a_loss_whichever_suit_it_has():
    verdict = judged(diagram(BOARD, hands=("AA", "")), "a1-a2", "AS@d4")
    assert verdict["loss"] > 0.05
    assert verdict["note"]["better"]["kind"] == "place"


def test_the_deal_favours_the_better_hand():
    good, poor = ("QS", "JS", "KS", "QC", "JC"), ("4S", "5S", "6S", "4C", "5C")
    assert judged(replace(deal(), hands=(good, poor)))["standing"] > 0.7
    assert judged(replace(deal(), hands=(poor, good)))["standing"] < 0.3
