"""What the simulator and the environment get from each game."""

import json
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from facedown.engine.chance import Chance
from facedown.engine.types import SEATS
from facedown.games import GAMES
from tests.contract.harness import CASES, DEFAULT_CASES, matches, prompts

LATEST = [case for case in CASES if case.game is GAMES[case.game.key]]
LATEST_DEFAULTS = [case for case in LATEST if case in DEFAULT_CASES]


def in_play(case, count):
    """The start of each match, where most is hidden, and a third of the rest."""
    return [
        each.state for match in matches(case, count) for each in match.versions[:3] + match.versions[3:-1:3]
    ]


def sample(game, case, state, seat, seed=0):
    view = json.loads(json.dumps(game.view(state, seat)))
    return game.sample(case.options, view, seat, Chance(b"sample", seed))


def check_agreement(game, case):
    for state in in_play(case, 2):
        for seat in SEATS:
            guess = sample(game, case, state, seat)
            for viewer in (seat, None):
                assert game.view(guess, viewer) == game.view(state, viewer)
            assert game.prompt(guess, seat) == game.prompt(state, seat)
            assert prompts(game, guess).keys() == prompts(game, state).keys()
            assert (game.scores(guess), game.points(guess)) == (game.scores(state), game.points(state))
            assert sorted(case.probe.cards(guess)) == sorted(case.probe.cards(state))


@pytest.mark.parametrize("case", LATEST, ids=str)
def test_a_sample_agrees_with_all_that_its_seat_knows_and_can_be_played_to_its_end(case):
    game, random = case.game, Random(0)
    check_agreement(game, case)
    for seat, real in zip(SEATS * 3, in_play(case, 1)[:4] + in_play(case, 1)[-2:], strict=True):
        state = sample(game, case, real, seat)
        while game.result(state) is None:
            mover, prompt = random.choice(list(prompts(game, state).items()))
            state, _ = game.apply(
                state, mover, game.random_action(prompt, random), Chance(random.randbytes(8), 1)
            )


def check_no_leak(guess, case):
    """`guess` is given the true state, so that a planted one can cheat."""
    random, changed = Random(0), 0
    for state in in_play(case, 2):
        for seat in SEATS:
            twin = case.probe.reshuffle(state, seat, random)
            changed += twin != state
            assert guess(state, seat) == guess(twin, seat)
    assert changed


@pytest.mark.parametrize("case", LATEST_DEFAULTS, ids=str)
def test_a_sample_and_an_observation_owe_nothing_to_the_real_secrets(case):
    game = case.game
    check_no_leak(lambda state, seat: sample(game, case, state, seat), case)
    check_no_leak(lambda state, seat: game.coding.observe(game.view(state, seat), seat, ()), case)
    with pytest.raises(AssertionError):
        check_no_leak(lambda state, seat: game.playtesting.peek(state, seat), case)
    with pytest.raises(AssertionError):
        check_agreement(replace(game, sample=lambda *_: in_play(case, 1)[0]), case)


@pytest.mark.parametrize("case", LATEST_DEFAULTS, ids=str)
def test_samples_differ_in_what_is_hidden(case):
    game, state = case.game, in_play(case, 1)[1]
    opens = [{repr(game.open_view(sample(game, case, state, seat, n))) for n in range(20)} for seat in SEATS]
    assert max(map(len, opens)) >= 18


@pytest.mark.parametrize("case", LATEST_DEFAULTS, ids=str)
def test_the_listed_actions_are_legal_distinct_and_all_that_there_are(case):
    game, random = case.game, Random(0)
    for state in in_play(case, 1):
        for seat, prompt in prompts(game, state).items():
            listed = list(islice(game.actions(prompt), 500))
            assert max(Counter(map(repr, listed)).values()) == 1
            for action in random.sample(listed, min(len(listed), 10)):
                game.apply(state, seat, game.action_type.validate_python(action), Chance(b"", 1))
            if len(listed) < 500 and prompt["kind"] != "throw":
                outcomes = [game.apply(state, seat, each, Chance(b"", 1)) for each in listed]
                for action in case.probe.listed(prompt, random):
                    assert game.apply(state, seat, action, Chance(b"", 1)) in outcomes
