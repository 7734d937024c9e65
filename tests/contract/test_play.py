import json
from itertools import pairwise
from random import Random

import pytest

from facedown.domain.position import Position
from facedown.engine.chance import Chance
from facedown.engine.types import SEATS, Illegal
from tests.contract.harness import COSTLY_CASES, VIEWERS, dump, matches, prompts

pytestmark = pytest.mark.parametrize("case", COSTLY_CASES, ids=str)


def versions(case, count):
    return [(match, version) for match in matches(case, count) for version in match.versions]


def assert_round_trip(adapter, value):
    """Its type holds all of it, and it is plain JSON."""
    text = dump(adapter, value)
    assert json.loads(text) == value
    assert adapter.validate_json(text) == value


def test_every_listed_action_is_accepted_and_leaves_the_old_state_alone(case):
    game, random = case.game, Random(0)
    for match, version in versions(case, 2):
        before = dump(game.state_type, version.state)
        for seat, prompt in prompts(game, version.state).items():
            actions = list(case.probe.listed(prompt, random))
            assert actions
            for action in actions:
                action = game.action_type.validate_python(action)
                after, _ = game.apply(version.state, seat, action, match.chance(version))
                assert after != version.state
        assert dump(game.state_type, version.state) == before


def test_any_other_action_is_refused_and_changes_nothing(case):
    game, random = case.game, Random(0)
    for match, version in versions(case, 2):
        before = dump(game.state_type, version.state)
        for seat in SEATS:
            prompt = game.prompt(version.state, seat)
            actions = list(case.probe.unlisted(prompt, random))
            assert actions
            if prompt is None:
                actions += [
                    game.random_action(theirs, random) for theirs in prompts(game, version.state).values()
                ]
            for action in actions:
                action = game.action_type.validate_python(action)
                with pytest.raises(Illegal, match=r"\w"):
                    game.apply(version.state, seat, action, match.chance(version))
        assert dump(game.state_type, version.state) == before


def test_every_match_ends_and_then_nobody_has_a_prompt(case):
    for match in matches(case, 6):
        last = match.versions[-1].state
        assert case.game.result(last)["winner"] in (*SEATS, None)
        assert prompts(case.game, last) == {}
        assert match.versions[-1].events[-1] == {"kind": "ended", **case.game.result(last)}


def test_no_card_is_made_or_lost(case):
    for match in matches(case, 6):
        dealt = sorted(case.probe.cards(match.versions[0].state))
        assert dealt
        for version in match.versions:
            assert sorted(case.probe.cards(version.state)) == dealt


def test_a_prompt_stays_the_same_until_its_seat_answers(case):
    for match in matches(case, 6):
        for before, after in pairwise(match.versions[:-1]):
            for seat, prompt in prompts(case.game, before.state).items():
                assert seat == after.seat or case.game.prompt(after.state, seat) == prompt


def test_a_step_only_adds_to_the_scores(case):
    for match in matches(case, 6):
        rows = [list(case.game.scores(version.state)) for version in match.versions]
        for before, after in pairwise(rows):
            assert after[: len(before)] == before
        assert len({(row.round, row.seat) for row in rows[-1]}) == len(rows[-1]) > 0


def test_the_same_seed_and_actions_give_the_same_match_though_it_is_stored_at_every_step(case):
    game = case.game
    for match in matches(case, 3):
        state, events = game.start(case.options, Chance(match.seed, 0))
        for version in match.versions:
            if version.number:
                chance = Chance(match.seed, version.number)
                state, events = game.apply(state, version.seat, version.action, chance)
            stored = Position.of(game, state).snapshot()
            assert json.loads(stored.state) == json.loads(dump(game.state_type, state))
            state = game.state_type.validate_json(stored.state)
            assert (state, events) == (version.state, version.events)
            assert prompts(game, state) == prompts(game, version.state)


def test_the_seed_decides_the_deal(case):
    deals = {dump(case.game.state_type, match.versions[0].state) for match in matches(case, 6)}
    assert len(deals) > 1


def test_all_that_is_sent_fits_its_type(case):
    game = case.game
    for _, version in versions(case, 3):
        assert_round_trip(game.view_type, game.open_view(version.state))
        for viewer in VIEWERS:
            assert_round_trip(game.view_type, game.view(version.state, viewer))
        for prompt in prompts(game, version.state).values():
            assert "id" not in prompt
            assert_round_trip(game.prompt_type, prompt)
        for event in version.events:
            assert_round_trip(game.event_type, event)
        if version.number:
            assert_round_trip(game.action_type, version.action)


def test_an_unknown_key_of_an_action_is_dropped(case):
    for _, version in versions(case, 1)[1:]:
        assert case.game.action_type.validate_python({**version.action, "extra": "x"}) == version.action


def test_a_match_can_be_stopped_at_any_step(case):
    game, random = case.game, Random(0)
    (match,) = matches(case, 1)
    for version in match.versions[:-1]:
        stopped = game.state_type.validate_json(dump(game.state_type, game.stop(version.state)))
        assert prompts(game, stopped) == {}
        assert sorted(case.probe.cards(stopped)) == sorted(case.probe.cards(version.state))
        assert_round_trip(game.view_type, game.open_view(stopped))
        for viewer in VIEWERS:
            assert_round_trip(game.view_type, game.view(stopped, viewer))
        for seat, prompt in prompts(game, version.state).items():
            with pytest.raises(Illegal):
                game.apply(stopped, seat, game.random_action(prompt, random), match.chance(version))
