from itertools import pairwise
from random import Random

import pytest

from facedown.engine.arena import play as arena
from facedown.engine.arena import summarize
from facedown.engine.bots import LEVELS
from facedown.engine.types import other
from facedown.games.strategery import GAME, bots
from facedown.games.strategery.board import SQUARES
from facedown.games.strategery.bots import search
from facedown.games.strategery.bots.choices import choices, guess_node
from facedown.games.strategery.bots.node import node_of
from tests.contract.harness import Case, matches
from tests.games.strategery.diagrams import action, deal, diagram, play, seen

NO_HURRY = 600


def choose(level, state, seat=0, seed=0, seconds=NO_HURRY):
    return GAME.bots[level].choose(seen(state, seat), GAME.prompt(state, seat), Random(seed), seconds)


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(bots, "HARD_NODES", 4000)


def true_node(state):
    seat = state.turn if state.phase == "move" else other(state.turn)
    return node_of(state.board, seat, state.hands, state.pile, state.quiet)


def outline(now):
    hands = sorted(now.my_hand), sorted(now.their_hand)
    return now.cells, now.mine, now.theirs, hands, now.my_slots, now.their_slots, now.pile


def test_the_search_moves_and_places_as_the_rules_do():
    kinds = set()
    for match in matches(Case("strategery", GAME.rules_version, GAME.options_type()), 6):
        for before, after in pairwise(match.versions[2:-1]):
            now, prompt = true_node(before.state), GAME.prompt(before.state, after.seat)
            if prompt["kind"] == "move":
                routes = now.steps() + [(origin, target) for _, origin, target in now.captures()]
                assert sorted((SQUARES[origin], SQUARES[target]) for origin, target in routes) == sorted(
                    (move["from"], move["to"]) for move in prompt["moves"] if move["outcome"] != "loses"
                )
            for choice in choices(now, prompt):
                if choice.action == after.action:
                    expected = true_node(after.state)
                    assert outline(choice.after) == outline(expected)
                    if now.pile == expected.pile:
                        assert choice.after.score == expected.score
                    kinds.add(after.events[0].get("outcome", after.events[0]["kind"]))
    assert kinds == {"moved", "wins", "loses", "both", "placed", "passed"}


def test_the_imagined_deal_keeps_all_that_is_known():
    state = diagram(FORK, hands=("K9", "A2T"))
    now = guess_node(GAME.view(state, 0), 0, Random(0))
    assert (now.my_hand, len(now.their_hand)) == ("K9", 3)
    assert sorted(now.their_hand + now.pile) == sorted(card[0] for card in state.hands[1] + state.pile)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_free_queen_and_never_throws_a_piece_away(level):
    state = diagram("""
        .   .   .   .   v4
        .   .   .   .   .
        vQ  .   .   vT  .
        ^K  .   .   .   ^5
    """)
    assert all(choose(level, state, seed=seed) == action("a1-a2") for seed in range(8))


def test_easy_sometimes_takes_bait_that_medium_never_does():
    state = diagram("""
        .   .   .   .   .
        .   .   vA  .   .
        .   v4  .   .   .
        ^K  .   .   .   ^5
    """)
    taken = {
        level: {choose(level, state, seed=seed) == action("a1-b2") for seed in range(12)}
        for level in LEVELS[:2]
    }
    assert taken == {"easy": {True, False}, "medium": {False}}


FORK = """
    vK  .   .   .   vK
    .   .   .   .   .
    .   .   .   .   .
    ^5  .   .   .   ^4
"""


def test_hard_places_a_card_where_it_forks():
    state = play(diagram(FORK, hands=("J", "")), "e1-d1")
    assert all(choose("hard", state, seed=seed) == action("JS@c3") for seed in range(4))


def test_hard_puts_a_three_on_an_enemy_queen_for_its_two_to_take():
    """The queen is hemmed in by its own pieces, and can't take a 2 once it is worth 15."""
    board = """
        vQ  v4  .   .   .
        v4  ^2^ .   .   .
        .   .   .   .   .
        .   .   .   .   ^K
    """
    assert choose("hard", play(diagram(board, hands=("3", "")), "e1-e2")) == action("3C@a4")


def test_hard_hunts_down_a_last_piece():
    state = diagram(
        """
        .   .   .   .   .
        .   .   .   v9  .
        .   .   .   .   .
        ^K  ^T  .   .   .
    """,
        pile="",
    )
    while GAME.result(state) is None:
        state, _ = GAME.apply(
            state, state.turn, choose("hard" if state.turn == 0 else "medium", state, state.turn), None
        )
    assert GAME.result(state) == {"winner": 0, "reason": "eliminated"}


def test_hard_varies_its_row():
    assert len({tuple(choose("hard", deal(), seed=seed)["cards"]) for seed in range(4)}) > 1


@pytest.mark.parametrize("state", [deal(), diagram(FORK, hands=("K9", "A2T"))], ids=["setup", "move"])
def test_a_search_stops_when_its_time_is_up(monkeypatch, state):
    """Each look at this clock takes a tenth of a second."""
    looks = []
    monkeypatch.setattr(bots, "HARD_NODES", 10**9)
    monkeypatch.setattr(search, "monotonic", lambda: looks.append(None) or len(looks) / 10)
    choose("hard", state, seconds=1)
    assert 9 <= len(looks) <= 12


def test_medium_beats_easy():
    outcomes = list(
        arena(GAME, GAME.options_type(), GAME.bots["medium"], GAME.bots["easy"], matches=16, seconds=NO_HURRY)
    )
    assert summarize(outcomes).interval[0] > 0.5


LEVEL = """
    vK  v9  .   .   .
    .   .   .   .   .
    .   .   .   .   .
    .   .   .   ^9  ^K
"""


@pytest.mark.parametrize(
    ("state", "answers"),
    [
        (deal(), [False, False]),
        (diagram(LEVEL), [False, False]),
        (diagram(LEVEL, quiet=30), [True, True]),
        (diagram(LEVEL, hands=("QQJJ7", "")), [False, True]),
        (play(diagram(LEVEL, hands=("QQJJ7", ""), quiet=30), "e1-e2"), [False, True]),
        (diagram(LEVEL, hands=("", "QQJJ7")), [True, False]),
    ],
)
def test_a_draw_is_accepted_when_losing_or_when_a_level_match_has_stalled(state, answers):
    assert [GAME.accepts_draw(seen(state, seat)) for seat in (0, 1)] == answers
