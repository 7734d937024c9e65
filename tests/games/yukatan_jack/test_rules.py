from collections import Counter

import pytest

from facedown.engine.cards import DECK, is_black
from facedown.engine.chance import Chance
from facedown.engine.types import Illegal
from facedown.games.yukatan_jack import GAME, cards
from tests.games.yukatan_jack.scripted import RICH, SAFE_MOVES, ScriptedMatch


@pytest.mark.parametrize("boulder", [False, True])
@pytest.mark.parametrize("reveals", ["each_move", "once"])
@pytest.mark.parametrize(
    ("path", "moves", "dies_on", "traps", "landed", "score"),
    [
        ("DSDCDSHDCSCH", (1, 2, 2, 3, 4), None, 0, [1, 3, 5, 8, 12], 4),
        ("DSDCDSHDCSCH", (4, 2, 3, 1, 2), None, 4, [4, 6, 9, 10, 12], 0),
        ("DHDCDSHDCSCS", (1, 2, 2, 3, 4), 12, 1, [1, 3, 5, 8, 12], 0),
        ("SHDCDSHCCSDD", (2, 1, 2, 3, 4), None, 1, [2, 3, 5, 8, 12], 3),
    ],
)
def test_the_table_of_cases(path, moves, dies_on, traps, landed, score, reveals, boulder):
    match = ScriptedMatch(reveals=reveals, boulder=boulder).lay(path)
    jack = match.state.jack
    (run,) = match.walk(*moves, dies_on=dies_on).view["runs"]
    death = dies_on and {"space": 12, "cause": "rolled" if boulder else "drew", "carrying": 4}
    assert run == {
        "jack": jack,
        "path": path,
        "landed": landed,
        "survived": not dies_on,
        "score": score,
        "death": death,
    }
    assert sum("killed" in event for step in match.steps for event in step["events"]) == traps
    assert match.view["scores"][jack] == score
    assert GAME.scores(match.state) == [(1, jack, score)]


def test_a_third_two_is_refused():
    match = ScriptedMatch().lay("SHDCDSHCCSDD").walk(2, 1, 2)
    with pytest.raises(Illegal, match="You have left: 3, 4"):
        match.walk(2)


def test_the_three_piles_are_one_deck():
    assert sorted([*cards.MOVEMENT, *cards.CRYPT, *cards.DECK]) == sorted(DECK)
    assert Counter(cards.CRYPT_SUITS) == {"S": 3, "C": 3, "D": 4, "H": 2}
    assert Counter(map(is_black, cards.DECK)) == {True: 17, False: 18}


def test_the_first_jack_and_the_last_card_are_drawn_evenly():
    states = [ScriptedMatch(seed=b"%d" % number).state for number in range(2400)]
    assert sum(state.jack for state in states) == pytest.approx(1200, abs=90)
    dealt = Counter(state.path[-1] for state in states)
    assert dealt == pytest.approx({"S": 600, "C": 600, "D": 800, "H": 400}, abs=80)


@pytest.mark.parametrize("boulder", [False, True])
def test_black_cards_and_odd_rolls_kill(boulder):
    match = ScriptedMatch(boulder=boulder).lay(RICH)
    match.reveal()
    move, shown = {"kind": "move", "steps": 2}, set()
    for number in range(400):
        state, (_, trap, *_) = GAME.apply(match.state, match.state.jack, move, Chance(b"", number))
        shown.add(trap["value" if boulder else "card"])
        assert trap["killed"] == (trap["value"] % 2 == 1 if boulder else trap["card"][1] in "SC")
        assert trap["killed"] == (state.run == 2)
    assert shown == set(range(1, 21) if boulder else cards.DECK)


def test_a_drawn_card_stays_out_until_the_run_ends():
    match = ScriptedMatch().lay(RICH).walk(2)
    drawn = match.events[1]["card"]
    match.reveal()
    assert match.view["deck"] == {"black": 17, "red": 17}
    move = {"kind": "move", "steps": 4}
    steps = (GAME.apply(match.state, match.state.jack, move, Chance(b"", number)) for number in range(400))
    assert {events[1]["card"] for _, events in steps} == set(cards.DECK) - {drawn}
    assert match.walk(4, dies_on=6).view["deck"] == {"black": 17, "red": 18}


def test_a_card_that_is_already_up_still_takes_effect():
    match = ScriptedMatch().lay(RICH).walk(1)
    assert match.events[0]["was_up"]
    assert match.view["carrying"] == 1


def test_a_club_waits_for_the_throw_even_on_the_last_space():
    match = ScriptedMatch(boulder=True).lay("DSDCDSHDHSCC").walk(1, 2, 2, 3)
    match.reveal()
    match.act("move", steps=4)
    assert (match.view["phase"], match.view["turn"]) == ("throw", match.state.crypt)
    assert match.prompt["missile"] == "boulder"
    match.act("throw", True, aim=None)
    assert match.kinds == ["thrown", "finished", "dealt"]
    assert match.view["runs"][0]["death"] == {"space": 12, "cause": "thrown", "carrying": 4}


def test_cards_behind_jack_and_the_last_may_be_revealed_and_stay_up():
    match = ScriptedMatch().lay(RICH)
    match.act("reveal", spaces=[7, 6])
    match.walk(3)
    assert match.prompt["spaces"] == [1, 2, 4, 5, 8, 9, 10, 11, 12]
    match.act("reveal", spaces=[12, 1])
    assert match.events[0]["cards"] == [{"space": 1, "suit": "D"}, {"space": 12, "suit": "H"}]
    assert [space for space, card in enumerate(match.view["path"], 1) if card["up"]] == [1, 3, 6, 7, 12]


def test_the_last_two_cards_turn_up_by_themselves():
    match = ScriptedMatch().lay(RICH)
    for spaces, steps in (([2, 4], 1), ([6, 7], 2), ([5, 8], 2), ([9, 10], 3)):
        match.act("reveal", spaces=spaces)
        match.act("move", steps=steps)
    assert match.kinds == ["moved", "found", "revealed"]
    assert match.events[-1]["forced"]
    assert [card["space"] for card in match.events[-1]["cards"]] == [11, 12]
    assert match.view["phase"] == "move"


def test_nothing_is_revealed_once_every_card_is_up():
    match = ScriptedMatch().lay(RICH)
    for spaces, steps in (([2, 4], 1), ([6, 7], 2), ([9, 10], 2), ([11, 12], 3)):
        match.act("reveal", spaces=spaces)
        match.act("move", steps=steps)
    assert (match.kinds, match.view["phase"]) == (["moved", "found"], "move")


def test_with_reveals_once_the_crypt_reveals_only_before_the_first_move():
    match = ScriptedMatch(reveals="once").lay(RICH).walk(*SAFE_MOVES)
    assert [step["action"]["kind"] for step in match.steps[1:]] == ["arrange", "reveal", *["move"] * 5]


def test_roles_swap_for_six_runs_and_the_higher_total_wins():
    match = ScriptedMatch()
    first = match.state.jack
    assert GAME.result(match.score(4, 4, 0, 4, 4).state) is None
    view = match.score(4).view
    assert [run["jack"] for run in view["runs"]] == [first, 1 - first] * 3
    assert (view["scores"][first], view["scores"][1 - first]) == (8, 12)
    assert GAME.result(match.state) == {"winner": 1 - first, "reason": "score"}
    assert match.events[-1] == {"kind": "ended", "winner": 1 - first, "reason": "score"}
    assert (view["phase"], view["run"], view["position"], view["turn"]) == ("over", 6, 12, None)
    assert view["path"] == [{"suit": suit, "up": True} for suit in RICH]


def test_equal_totals_are_a_draw():
    assert GAME.result(ScriptedMatch().score(4, 0, 0, 4, 0, 0).state) == {"winner": None, "reason": "score"}


def test_a_tiebreak_adds_a_run_each_until_the_totals_differ():
    match = ScriptedMatch(tiebreak=True)
    first = match.state.jack
    assert match.score(0, 0, 0, 0, 0, 0).kinds[-3:] == ["finished", "tied", "dealt"]
    assert match.view["total_runs"] == 8
    assert GAME.result(match.score(4, 4, 4).state) is None
    assert match.view["total_runs"] == 10
    assert GAME.result(match.score(0).state) == {"winner": first, "reason": "score"}


def test_a_stopped_match_has_no_result_of_its_own():
    stopped = GAME.stop(ScriptedMatch().score(4, 0, 0, 0, 0).state)
    assert GAME.result(stopped) is None
    assert GAME.view(stopped, None)["phase"] == "over"
