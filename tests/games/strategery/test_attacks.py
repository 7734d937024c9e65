import pytest

from facedown.games.strategery import GAME
from tests.games.strategery.diagrams import diagram, pieces, play, step

TABLE = """
    9      8      wins   higher
    8      9      loses  higher
    7      7      both   equal
    4+3    7      both   equal
    A      K+3+3  wins   strikes
    A      A      wins   strikes
    2      A+3+3  wins   ace_defends
    J      K      wins   strikes
    J      J      wins   strikes
    T      J      loses  higher
    Q      J      wins   higher
    8+3    J      both   equal
    2      K      wins   slays
    K      2      loses  slays
    2      Q      loses  higher
    2      Q+3    wins   slays
    T+3    2      loses  slays
    2      J+3    wins   slays
    J+3    2      wins   strikes
    2+3    4      wins   higher
    2+3    K      wins   slays
    2      2      both   equal
    Q+3+3  K+3    wins   higher
    K      T+3    both   equal
    J      A      wins   strikes
    A      2      wins   strikes
    K      A      wins   ace_defends
    2+3+3+3+3  2  loses  slays
"""


@pytest.mark.parametrize(
    ("attacker", "defender", "outcome", "rule"), [line.split() for line in TABLE.strip().splitlines()]
)
def test_the_table_of_attacks(attacker, defender, outcome, rule):
    mine, theirs = "^" + attacker.replace("+3", "^"), "v" + defender.replace("+3", "v")
    target, rank_3, rank_2 = ("b3", theirs, ".") if attacker[0] == "J" else ("b2", ".", theirs)
    state = diagram(f"""
        .      .         .  .  .
        .      {rank_3}  .  .  .
        .      {rank_2}  .  .  .
        {mine} .         .  .  .
    """)
    assert {"from": "a1", "to": target, "outcome": outcome, "rule": rule} in GAME.prompt(state, 0)["moves"]
    after, (event, _) = step(state, f"a1-{target}")
    assert pieces(after) == {"wins": {target: mine}, "loses": {target: theirs}, "both": {}}[outcome]
    assert (event["outcome"], event["rule"]) == (outcome, rule)
    assert (event["attacker"], event["defender"]) == (state.board["a1"], state.board[target])


BOARD = """
    .   .     .   .   v6
    .   .     .   .   .
    v4  vK^v  v9  .   .
    .   ^9    ^A  .   ^6
"""


def test_a_winning_attacker_draws_the_top_card():
    after, (event,) = step(diagram(BOARD, hands=("Q", ""), pile="57"), "b1-a2")
    assert (after.hands, after.pile, event["drew"]) == ((("5S", "QS"), ()), ("7S",), True)


def test_an_empty_pile_gives_nothing():
    after, (event,) = step(diagram(BOARD, pile=""), "b1-a2")
    assert (after.hands, event["drew"]) == (((), ()), False)


@pytest.mark.parametrize("attack", ["b1-b2", "b1-c2"])
def test_nobody_draws_when_the_attacker_falls(attack):
    after, (event,) = step(diagram(BOARD, pile="57"), attack)
    assert (after.hands, len(after.pile), event["drew"]) == (((), ()), 2, False)


def test_a_piece_falls_with_its_threes_which_then_count_for_nobody():
    state = diagram(BOARD)
    assert state.in_play == (4, 5)
    view = GAME.view(play(state, "c1-b2"), None)
    assert (view["fallen"], view["in_play"]) == (["KS", "3S", "3C"], [3, 3])
