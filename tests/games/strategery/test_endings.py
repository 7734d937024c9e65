import pytest

from facedown.games.strategery import GAME
from tests.games.strategery.diagrams import diagram, play, step


def duel(mine, theirs, **rest):
    return diagram(
        f"""
        .       .         .  .  .
        .       .         .  .  .
        .       {theirs}  .  .  .
        {mine}  .         .  .  .
        """,
        **rest,
    )


@pytest.mark.parametrize(
    ("mine", "theirs", "winner", "points"),
    [("^9", "v8", 0, [1, 0]), ("^8", "v9", 1, [0, 1]), ("^8", "v8", None, [0, 0]), ("^8", "v9^", 1, [0, 1])],
)
def test_the_last_piece_loses_at_once_whatever_is_in_hand_or_on_an_enemy(mine, theirs, winner, points):
    after, events = step(duel(mine, theirs, hands=("KQ", "KQ")), "a1-b2")
    result = {"winner": winner, "reason": "eliminated"}
    assert (GAME.result(after), events[-1]) == (result, {"kind": "ended", **result})
    assert GAME.scores(after) == [(1, 0, points[0]), (1, 1, points[1])]
    assert (GAME.view(after, None)["phase"], GAME.view(after, None)["turn"]) == ("over", None)


def test_the_attack_that_ends_the_match_still_draws():
    assert play(duel("^9", "v8", pile="K"), "a1-b2").hands[0] == ("KS",)


def test_fifty_quiet_turns_are_a_draw():
    turns = (["a1-a2", "b2-c2", "a2-a1", "c2-b2"] * 13)[:50]
    state = play(duel("^9", "v8"), *turns[:49])
    assert (state.quiet, GAME.result(state), GAME.scores(state)) == (49, None, [])
    assert GAME.result(play(state, turns[49])) == {"winner": None, "reason": "quiet"}


def test_the_fiftieth_turn_may_still_place_a_card():
    state = play(duel("^9", "v8", hands=("K", ""), quiet=49), "a1-a2")
    assert (state.phase, state.quiet) == ("place", 49)
    assert GAME.result(play(state, "pass")) == {"winner": None, "reason": "quiet"}
    assert (play(state, "KS@e4").quiet, play(state, "KS@e4").phase) == (0, "move")


@pytest.mark.parametrize(("hand", "then"), [("", []), ("K", ["pass"])])
def test_even_a_lost_attack_starts_the_count_again(hand, then):
    board = """
        .   .   .  .  .
        .   .   .  .  .
        .   v9  .  .  .
        ^8  .   .  .  ^4
    """
    state = play(diagram(board, hands=(hand, ""), quiet=49), "a1-b2", *then)
    assert (state.quiet, state.turn) == (0, 1)
