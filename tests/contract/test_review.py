from dataclasses import replace

import pytest

from facedown.engine.ending import ended, result_of
from tests.contract.harness import COSTLY_CASES, DEFAULT_CASES, matches
from tests.contract.reviews import check_review, replay, review_match


@pytest.mark.parametrize("case", COSTLY_CASES, ids=str)
def test_a_review_adds_up_to_the_result(case):
    steps = replay(case.game, matches(case, 1)[0].versions)
    review = review_match(case.game, case.options, steps)
    check_review(case.game, steps, review)
    first, second = review["seats"]
    assert 0.5 + first["luck"] - first["loss"] + second["loss"] == pytest.approx(
        review["verdicts"][-1]["standing"]
    )


@pytest.mark.parametrize("case", DEFAULT_CASES, ids=str)
def test_a_verdict_needs_only_the_few_steps_that_its_game_asks_for(case):
    game, steps = case.game, replay(case.game, matches(case, 1)[0].versions[:40])
    assert max(game.look_back(step["events"]) for step in steps) < 20
    given_all = replace(game, look_back=lambda events: len(steps))
    assert review_match(game, case.options, steps) == review_match(given_all, case.options, steps)


@pytest.mark.parametrize("case", DEFAULT_CASES, ids=str)
@pytest.mark.parametrize("length", [1, 2, 3, 9])
def test_a_match_that_was_cut_short_is_reviewed(case, length):
    steps = replay(case.game, matches(case, 1)[0].versions[:length])
    steps.append(
        {**steps[-1], "seat": 0, "action": {"kind": "resign"}, "events": [ended(result_of("resign", 0))]}
    )
    review = review_match(case.game, case.options, steps)
    check_review(case.game, steps, review)
    assert length not in review["turning_points"]
