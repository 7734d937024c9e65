"""Version 2 of the rules bounds the tiebreak, and version 1 does not."""

import pytest

from facedown.engine.chance import Chance, commitment
from facedown.engine.ending import ended, result_of
from facedown.engine.types import Mismatch
from facedown.games import RULES
from facedown.games.yukatan_jack.wire import Options
from tests.engine.records import check
from tests.games.yukatan_jack.scripted import ScriptedMatch, scoreless

FIRST, SECOND = RULES["yukatan-jack", 1], RULES["yukatan-jack", 2]
DRAW = {"winner": None, "reason": "score"}


def test_version_2_ends_in_a_draw_after_16_tied_runs():
    match = ScriptedMatch(game=SECOND, tiebreak=True).score(*[4] * 15)
    assert SECOND.result(match.state) is None
    assert match.score(4).kinds[-2:] == ["finished", "ended"]
    assert (SECOND.result(match.state), match.view["total_runs"]) == (DRAW, 16)


def test_the_16th_run_can_still_decide():
    match = ScriptedMatch(game=SECOND, tiebreak=True)
    first = match.state.jack
    assert SECOND.result(match.score(*[4] * 15, 0).state) == {"winner": first, "reason": "score"}


def test_version_1_goes_on_past_16_tied_runs():
    match = ScriptedMatch(game=FIRST, tiebreak=True).score(*[4] * 16)
    assert match.kinds[-3:] == ["finished", "tied", "dealt"]
    assert FIRST.result(match.score(0, 0, 4).state) is None
    assert FIRST.result(match.score(0).state)["winner"] is not None


def scoreless_record(game, seed=bytes(32)):
    """If the match gets to its 17th run, seat 0 resigns."""
    state, _ = game.start(Options(tiebreak=True), Chance(seed, 0))
    steps = []
    while (result := game.result(state)) is None and state.run <= 16:
        seat = state.turn
        action = scoreless(game.prompt(state, seat))
        state, events = game.apply(state, seat, action, Chance(seed, len(steps) + 1))
        steps.append({"seat": seat, "action": action, "events": events})
    assert len(state.runs) == 16
    if result is None:
        result = result_of("resign", 0)
        steps.append({"seat": 0, "action": {"kind": "resign"}, "events": [ended(result)]})
    deal = {"options": {"tiebreak": True}, "seed": seed.hex(), "commitment": commitment(seed)}
    return {"format": 1, "game": game.key, **deal, "steps": steps, "result": result}


@pytest.mark.parametrize(("own", "other"), [(1, 2), (2, 1)])
def test_a_record_of_16_tied_runs_verifies_under_its_own_version_only(own, other):
    record = scoreless_record(RULES["yukatan-jack", own])
    assert check({**record, "rules_version": own}) == []
    with pytest.raises(Mismatch, match="kind is"):
        check({**record, "rules_version": other})


def test_a_record_that_names_no_version_is_of_the_first():
    assert check(scoreless_record(FIRST)) == []
