from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from facedown.engine.arena import play_steps
from facedown.engine.bots import Bot
from facedown.engine.chance import Chance
from facedown.engine.judging import replay_step
from facedown.engine.review import share_of
from facedown.games.strategery import GAME, review
from facedown.games.strategery.bots.choices import guess_node
from facedown.games.strategery.judge import turns
from tests.contract.reviews import check_review, review_match
from tests.games.strategery.diagrams import action, deal, diagram, play, seen, step

CARELESS = Bot(lambda seen, prompt, random, _: GAME.random_action(prompt, random))

BOARD = """
    .   .   .   .   v4
    .   .   .   .   v9
    vQ  .   .   .   .
    ^K  .   ^9  .   .
"""


def verdicts(state, *texts):
    steps = [replay_step(GAME, None, None, [], state)]
    for text in texts:
        seat = state.turn
        state, events = step(state, text)
        steps.append(replay_step(GAME, seat, action(text), events, state))
    return review_match(GAME, GAME.options_type(), steps)["verdicts"]


def judged(state, *texts):
    return verdicts(state, *texts)[-1]


def test_the_best_move_loses_nothing_and_has_no_note():
    verdict = judged(diagram(BOARD), "a1-a2")
    assert (verdict["loss"], verdict["note"]) == (0, None)
    assert verdict["standing"] > 0.6
    assert verdict["gain"] > 0.1


@pytest.mark.parametrize("seat", [0, 1])
def test_a_missed_capture_is_shown_with_what_it_cost(seat):
    board = BOARD.translate(str.maketrans("^v", "v^")) if seat else BOARD
    missed = judged(diagram(board, turn=seat), "c1-b1")
    assert missed["note"] == {
        "better": action("a1-a2"),
        "card": "KS",
        "why": {"kind": "captures", "piece": {"card": "QS", "square": "a2"}},
        "good": [action("a1-a2")],
    }
    assert missed["loss"] > 0.1 > abs(missed["luck"])


def test_a_card_placed_to_be_taken_is_a_loss_whichever_suit_it_has():
    verdict = judged(diagram(BOARD, hands=("AA", "")), "a1-a2", "AS@d4")
    assert verdict["loss"] > 0.05
    note = verdict["note"]
    assert (note["why"]["kind"], note["why"]["piece"]) == ("exposes", {"card": "AS", "square": "d4"})
    assert all({**note["better"], "card": card} in note["good"] for card in ("AS", "AC"))


def test_an_attack_that_fails_and_a_win_that_was_missed_are_named():
    rash = judged(
        diagram(BOARD.replace("^K  .   ^9", "^9  .   ^K").replace("v4", "vK").replace("v9", "vK")), "a1-a2"
    )
    assert rash["note"]["why"] == {"kind": "attack_fails", "piece": {"card": "QS", "square": "a2"}}
    last = diagram(BOARD.replace("v4", ". ").replace("v9", ". "), hands=("", "KKJJ"))
    assert judged(last, "c1-d1")["note"]["why"] == {"kind": "wins", "piece": {"card": "QS", "square": "a2"}}


def test_a_fork_that_was_missed_is_named():
    board = """
        vK  .   .   .   vK
        .   .   .   .   .
        .   .   .   .   .
        ^5  .   .   .   ^4
    """
    note = judged(diagram(board, hands=("J", "")), "e1-d1", "pass")["note"]
    assert (note["better"], note["card"], note["why"]["kind"]) == (action("JS@c3"), "JS", "threatens")
    assert [piece["square"] for piece in note["why"]["pieces"]] == ["a4", "e4"]


def test_a_fall_to_a_card_that_the_mover_could_not_see_is_no_mistake():
    """Only the J in the other hand makes it costly to stand the two kings a fork apart."""
    board = """
        v4  .   .   .   .
        .   .   .   .   .
        .   .   .   .   .
        ^K  .   .   ^K  .
    """
    forked, spared = (judged(diagram(board, hands=("", hand)), "d1-e1") for hand in "J5")
    assert forked["luck"] < -0.1 < spared["luck"]
    assert forked["loss"] < 0.05


def test_a_poor_row_is_a_mistake_that_the_chart_shows():
    state, _ = GAME.start(GAME.options_type(), Chance(b"15", 0))
    laid = {
        "kind": "setup",
        "cards": ["8H", "8S", "7C", "4C", "5S"],
    }  # with a queen, a king and an ace in hand
    after, events = GAME.apply(state, 0, laid, None)
    steps = [replay_step(GAME, None, None, [], state), replay_step(GAME, 0, laid, events, after)]
    verdict = review_match(GAME, GAME.options_type(), steps)["verdicts"][1]
    assert verdict["loss"] > 0.03 > 0.01 > abs(verdict["luck"])
    assert verdict["note"]["why"] == {"kind": "first_turns"}


def test_the_deal_favours_the_better_hand():
    good, poor = ("QS", "JS", "KS", "QC", "JC"), ("4S", "5S", "6S", "4C", "5C")
    assert judged(replace(deal(), hands=(good, poor)))["standing"] > 0.7
    assert judged(replace(deal(), hands=(poor, good)))["standing"] < 0.3


# Seat 1's last piece can't escape, and no free square is safe for an A.
CORNERED = """
    v4  .   .   ^Q  .
    .   .   .   .   .
    ^K  .   ^Q  .   .
    .   ^T  .   ^Q  .
"""


def test_a_last_piece_is_not_lost_while_a_card_can_be_placed_however_unsafely():
    state = diagram(CORNERED, hands=("", "AAAAJJJJ"), turn=1)
    node = guess_node(GAME.open_view(play(state, "a4-b4")), 1, Random(0))
    assert node.likely_placing() is not None
    assert judged(state)["standing"] < 0.8
    assert judged(diagram(CORNERED, turn=1))["standing"] == 0.99


def test_a_bot_does_not_take_a_draw_for_want_of_a_card_that_it_is_about_to_place():
    state = play(diagram(CORNERED, hands=("", "AAAAJJJJKKK"), turn=1), "a4-b4")
    assert not GAME.accepts_draw(seen(state, 1))


@pytest.mark.parametrize(
    "hand_size",
    [pytest.param(size, marks=() if size % 5 == 0 else pytest.mark.slow) for size in range(5, 27)],
)
def test_the_chart_the_verdicts_and_the_better_actions_agree(monkeypatch, hand_size):
    """Whatever the search's depth, so a shallow one keeps this quick."""
    monkeypatch.setattr(review, "_STANDING_NODES", 100)
    monkeypatch.setattr(turns, "_NODES", 100)
    monkeypatch.setattr(turns, "_GLANCE_NODES", 100)
    options = GAME.options_type(hand_size=hand_size)
    for seed in range(5):  # in a hopeless deal there is nothing left to lose
        playing = play_steps(GAME, options, [GAME.bots["easy"], CARELESS], f"{hand_size}:{seed}", 600)
        played = list(islice(playing, 50))
        steps = [replay_step(GAME, *each) for each in played]
        found = review_match(GAME, options, steps)
        check_review(GAME, steps, found)
        if mistakes := [at for at, verdict in enumerate(found["verdicts"]) if verdict["note"] and at > 2]:
            break
    assert mistakes
    for version in mistakes:
        seat, (before, after) = steps[version]["seat"], found["verdicts"][version - 1 : version + 1]
        fall = share_of(seat, before["standing"]) - share_of(
            seat, after["standing"] - after["parts"]["chance"]
        )
        assert 0 < after["loss"] <= fall + 2e-4
        note, state = after["note"], played[version - 1].state
        assert note["better"] in note["good"]
        assert steps[version]["action"] not in note["good"]
        for good in note["good"]:
            GAME.apply(state, seat, good, None)
        check_why(note, state, seat, played[version])


def check_why(note, state, seat, played):
    """What the note says is so by the rules themselves."""
    why, better = note["why"], note["better"]
    after, _ = GAME.apply(state, seat, better, None)
    assert note["card"] == (state.board[better["from"]]["card"] if "from" in better else better.get("card"))

    def stands(piece, state):
        return state.board[piece["square"]]["card"] == piece["card"]

    def can_take(state, seat, origin, piece):
        moves = GAME.prompt(replace(state, phase="move", turn=seat), seat)["moves"]
        route = (origin, piece["square"])
        return stands(piece, state) and any(
            (m["from"], m["to"]) == route and m["outcome"] != "loses" for m in moves
        )

    match why["kind"]:
        case "wins" | "captures":
            assert can_take(state, seat, better["from"], why["piece"])
            assert why["kind"] == "captures" or GAME.result(after)["winner"] == seat
        case "attack_fails":
            assert (played.events[0]["outcome"], stands(why["piece"], state)) == ("loses", True)
        case "exposes":
            assert stands(why["to"], played.state)
            assert can_take(played.state, 1 - seat, why["to"]["square"], why["piece"])
        case "threatens":
            origin = better.get("to") or better["square"]
            assert all(can_take(after, seat, origin, piece) for piece in why["pieces"])
        case "keeps_card":
            assert (better["kind"], played.action["kind"]) == ("pass", "place")
        case "uses_card":
            assert (better["kind"], played.action["kind"]) == ("place", "pass")
