from collections import Counter
from itertools import accumulate, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facedown.games.yukatan_jack import GAME
from facedown.games.yukatan_jack.cards import CRYPT_SUITS
from tests.games.yukatan_jack.scripted import RICH, ScriptedMatch


def sent(match, seat):
    """All that goes to a seat, or to a watcher, after a step."""
    prompt = None if seat is None else GAME.prompt(match.state, seat)
    return [
        GAME.view_type.dump_json(GAME.view(match.state, seat)),
        prompt and GAME.prompt_type.dump_json(prompt),
        *map(GAME.event_type.dump_json, match.events),
    ]


def test_face_down_cards_change_no_byte_for_jack_or_a_watcher_until_the_run_ends():
    # They differ on spaces 5, 7 and 11, and on the dealt card.
    one, two = (ScriptedMatch(reveals="once").lay(path) for path in ("DSDCDSHDCSCH", "DSDCHSCDCSHD"))
    jack = one.state.jack
    play = [("reveal", {"spaces": [1, 9]}), ("move", {"steps": 4}), ("throw", {"aim": None})]
    for kind, fields in [*play, *(("move", {"steps": steps}) for steps in (2, 2, 1))]:
        assert (sent(one, jack), sent(one, None)) == (sent(two, jack), sent(two, None))
        assert sent(one, 1 - jack) != sent(two, 1 - jack)
        for match in (one, two):
            match.act(kind, False, **fields)
    assert (sent(one, jack), sent(one, None)) == (sent(two, jack), sent(two, None))
    for match in (one, two):
        match.act("throw", True, aim=None)
    assert sent(one, jack) != sent(two, jack)


def test_only_the_crypt_sees_the_dealt_card():
    match = ScriptedMatch()
    suits = [[card["suit"] for card in view["path"]] for view in match.steps[0]["views"]]
    assert suits[match.state.crypt] == [None] * 11 + [match.prompt["last"]]
    assert suits[match.state.jack] == [None] * 12


def test_the_view_says_where_each_card_lands_and_what_is_unseen():
    view = ScriptedMatch().lay(RICH).walk(2, 3).view
    assert [(card["card"], card["played"], card["lands"]) for card in view["cards"]] == [
        ("AS", False, 6),
        ("2C", True, None),
        ("2H", False, 7),
        ("3D", True, None),
        ("4S", False, 9),
    ]
    assert view["unseen"] == {"S": 2, "C": 2, "D": 1, "H": 2}


@pytest.mark.parametrize("last", "SCDH")
def test_the_previous_arrangement_is_offered_again_to_fit_the_new_deal(last):
    tables = (ScriptedMatch(seed=b"%d" % number).score(4, 0) for number in range(99))
    prompt = next(match.prompt for match in tables if match.prompt["last"] == last)
    assert sorted(prompt["previous"]) == sorted(prompt["suits"])
    assert sum(new != old for new, old in zip(prompt["previous"], RICH, strict=False)) == (last != RICH[-1])


def test_each_crypt_starts_with_no_previous_arrangement():
    match = ScriptedMatch()
    assert match.prompt["previous"] is None
    assert match.score(4).prompt["previous"] is None


@pytest.mark.parametrize("boulder", [False, True])
@pytest.mark.parametrize("reveals", ["each_move", "once"])
@pytest.mark.parametrize("tiebreak", [False, True])
@settings(max_examples=12, deadline=None, derandomize=True)
@given(seed=st.binary(min_size=16, max_size=16), number=st.integers())
def test_random_matches_keep_to_the_rules(boulder, reveals, tiebreak, seed, number):
    match = ScriptedMatch(seed, boulder=boulder, reveals=reveals, tiebreak=tiebreak).play_out(number)
    for step in match.steps[:-1]:
        true = step["open"]
        view = step["views"][true["jack"]]
        assert all((card["suit"] is not None) == card["up"] for card in view["path"])
        assert all(view["path"][space - 1]["up"] for space in view["landed"])
        assert view["position"] == [0, *view["landed"]][-1] == 12 - sum(view["moves"])
        assert view["carrying"] == sum(view["path"][space - 1]["suit"] == "D" for space in view["landed"])
        ways = {view["position"] + far for order in permutations(view["moves"]) for far in accumulate(order)}
        assert view["reach"] == sorted(ways)
        if view["phase"] != "arrange":
            assert Counter(view["unseen"]) == Counter(card["suit"] for card in true["path"] if not card["up"])

    runs, scores = match.view["runs"], match.view["scores"]
    for run in runs:
        met = [run["path"][space - 1] for space in run["landed"]]
        assert sorted(run["path"]) == sorted(CRYPT_SUITS)
        assert run["score"] == run["survived"] * met.count("D")
        assert run["landed"][-1] == 12 if run["survived"] else met[-1] in "SC"
    assert scores == [sum(run["score"] for run in runs if run["jack"] == seat) for seat in (0, 1)]
    assert len(runs) == 6 or (tiebreak and len(runs) % 2 == 0)
    winner = GAME.result(match.state)["winner"]
    assert scores[0] == scores[1] and not tiebreak if winner is None else scores[winner] > scores[1 - winner]
