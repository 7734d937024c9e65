from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from facedown.engine.chance import Chance
from facedown.engine.ending import ended, result_of
from facedown.games.strategery.judge import turns
from tests.contract.harness import COSTLY_CASES, DEFAULT_CASES, matches, prompts
from tests.contract.reviews import check_review, replay, review_match


@pytest.fixture
def shallow_judge(monkeypatch):
    """For what holds at any depth of search."""
    monkeypatch.setattr(turns, "_NODES", 1000)


@pytest.mark.parametrize("case", COSTLY_CASES, ids=str)
def test_a_review_adds_up_to_the_result(case, shallow_judge):
    steps = replay(case.game, matches(case, 1)[0].versions)
    review = review_match(case.game, case.options, steps)
    check_review(case.game, steps, review)
    first, second = review["seats"]
    assert 0.5 + first["luck"] - first["loss"] + second["loss"] == pytest.approx(
        review["verdicts"][-1]["standing"]
    )


@pytest.mark.parametrize("case", DEFAULT_CASES, ids=str)
def test_a_verdict_needs_only_the_few_steps_that_its_game_asks_for(case, shallow_judge):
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


class Watched(Chance):
    drew = False

    def below(self, limit):
        self.drew = True
        return super().below(limit)


@pytest.mark.parametrize("case", DEFAULT_CASES, ids=str)
def test_a_step_that_draws_nothing_has_no_part_of_chance(case, shallow_judge):
    game, versions = case.game, matches(case, 1)[0].versions[:60]
    verdicts, lucky = review_match(game, case.options, replay(game, versions))["verdicts"], 0
    for before, step in pairwise(versions):
        game.apply(before.state, step.seat, step.action, chance := Watched(b"", 0))
        from_the_pile = any(event.get("drew") for event in step.events)
        assert chance.drew or from_the_pile or verdicts[step.number]["parts"]["chance"] == 0
        lucky += verdicts[step.number]["parts"]["chance"] != 0
    assert lucky


@pytest.mark.parametrize("case", COSTLY_CASES, ids=str)
def test_a_hint_is_never_a_mistake_and_every_loss_has_a_reason(case):
    game, random = case.game, Random(0)
    for version in matches(case, 1)[0].versions[:8]:
        for seat, prompt in prompts(game, version.state).items():
            view = game.view(version.state, seat)
            hint = game.hint(case.options, view, seat, random)
            game.apply(version.state, seat, hint, Chance(b"", 0))
            assert game.weigh(case.options, view, seat, hint).loss == 0
            judged = game.weigh(case.options, view, seat, game.random_action(prompt, random))
            assert not judged.loss or judged.note
