import json
import re
from dataclasses import replace
from random import Random

import pytest
from pydantic import ValidationError

from facedown.engine.cards import DECK
from facedown.engine.chance import Chance
from facedown.engine.types import SEATS, Illegal
from facedown.games.strategery import GAME
from tests.contract.harness import Case, matches
from tests.contract.secrecy import Leak, check_secrecy
from tests.games.strategery import probe
from tests.games.strategery.diagrams import deal, lay

SEEDS = [bytes([number]) for number in range(60)]
CASE = Case("strategery", GAME.rules_version, GAME.options_type())


@pytest.mark.parametrize("size", [5, 10, 26])
def test_the_whole_deck_goes_to_the_hands_and_the_pile(size):
    state = deal(size)
    view = GAME.view(state, None)
    assert (view["hands"], view["pile"], view["hand"], view["turn"]) == (
        [size, size],
        52 - 2 * size,
        None,
        None,
    )
    assert sorted(probe.cards(state)) == sorted(DECK)


@pytest.mark.parametrize("size", [4, 27, "10", 10.5, True])
def test_a_hand_size_out_of_range_is_refused(size):
    with pytest.raises(ValidationError):
        GAME.options_type(hand_size=size)


def test_the_deal_follows_the_documented_draws_and_is_made_again_for_a_hand_with_no_row():
    redealt = 0
    for seed in SEEDS:
        chance = Chance(seed, 0)
        deck = chance.shuffled(DECK)
        while any(card[0] == "3" for card in deck[:10]):
            deck, redealt = chance.shuffled(DECK), redealt + 1
        state = deal(5, seed)
        assert [set(hand) for hand in state.hands] == [set(deck[:5]), set(deck[5:10])]
        assert list(state.pile) == deck[10:]
    assert redealt


def test_a_row_stays_face_down_until_both_are_laid():
    row = GAME.prompt(deal(), 1)["cards"][:5][::-1]
    state, events = lay(deal(), 1, row)
    squares = ["a4", "b4", "c4", "d4", "e4"]
    face_down = {square: {"owner": 1, "card": None, "threes": [], "value": None} for square in squares}
    assert events == [{"kind": "laid", "seat": 1}]
    assert GAME.view(state, 0)["board"] == GAME.view(state, None)["board"] == face_down
    assert GAME.view(GAME.stop(state), 0)["board"] == face_down
    for view in GAME.view(state, 1), GAME.open_view(state):
        assert [view["board"][square]["card"] for square in squares] == row
    with pytest.raises(Illegal, match="already laid"):
        lay(state, 1, row)

    state, (_, revealed) = lay(state, 0)
    board = GAME.view(state, None)["board"]
    assert revealed["rows"] == [[board[file + rank]["card"] for file in "abcde"] for rank in "14"]
    assert (revealed["rows"][1], state.phase, state.turn) == (row, "move", revealed["first"])


def test_the_first_mover_is_drawn_whoever_laid_first():
    firsts = set()
    for seed in SEEDS:
        one, another = (lay(lay(deal(), seat)[0], 1 - seat, seed=seed)[0] for seat in SEATS)
        assert one == another
        assert one.turn == Chance(seed, 2).below(2)
        firsts.add(one.turn)
    assert firsts == {0, 1}


@pytest.mark.parametrize(
    ("fifth", "cause"), [("3S", "A 3 can't"), ("AS", "different"), ("KH", "not in your")]
)
def test_a_bad_row_is_refused_with_its_cause(fifth, cause):
    state = replace(deal(), hands=(("AS", "2S", "3S", "4S", "5S", "6S"), ("KH",)))
    assert GAME.prompt(state, 0)["cards"] == ["AS", "2S", "4S", "5S", "6S"]
    with pytest.raises(Illegal, match=cause):
        lay(state, 0, ["AS", "2S", "4S", "5S", fifth])


def test_the_open_view_holds_both_hands():
    state = deal()
    assert GAME.open_view(state)["open_hands"] == [GAME.view(state, seat)["hand"] for seat in SEATS]


def test_an_event_names_only_cards_that_a_watcher_can_see():
    def named(value):
        return set(re.findall(r'"([A2-9TJQK][SCDH])"', json.dumps(value)))

    for match in matches(CASE, 6):
        for version in match.versions:
            state = version.state
            assert not named(version.events) & set(sum(state.hands + state.rows, state.pile))
        assert named(match.versions[2].events)


def test_a_face_down_rows_values_would_be_caught_as_a_leak():
    def view(state, viewer):
        shown, board = GAME.view(state, viewer), GAME.open_view(state)["board"]
        return shown | {"board": {at: shown["board"][at] | {"value": board[at]["value"]} for at in board}}

    with pytest.raises(Leak, match="at version 1"):
        check_secrecy(replace(GAME, view=view), probe, matches(CASE, 1))


def test_the_probe_shuffles_every_secret_and_nothing_else():
    state = lay(deal(), 1)[0]
    twin = probe.reshuffle(state, 0, Random(0))
    assert twin.hands[0] == state.hands[0]
    assert twin.hands[1] != state.hands[1] and twin.rows[1] != state.rows[1] and twin.pile != state.pile
    assert sorted(probe.cards(twin)) == sorted(DECK)
