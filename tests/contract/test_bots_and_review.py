import pickle
from copy import deepcopy
from random import Random

import pytest

from facedown.engine.bots import LEVELS
from facedown.engine.types import SEATS
from tests.contract.harness import CASES, dump, matches, prompts, seen

pytestmark = pytest.mark.parametrize("case", CASES, ids=str)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_with_almost_no_time_still_acts_legally(case, level):
    game, bot = case.game, case.game.bots[level]
    # A search runs in another process.
    choose = pickle.loads(pickle.dumps(bot.choose)) if bot.searches else bot.choose
    (match,) = matches(case, 1)
    for version in match.versions:
        for seat, prompt in prompts(game, version.state).items():
            known = seen(case, match, version, seat)
            given = deepcopy((known.view, prompt))
            action = choose(known, prompt, Random(version.number), 0.002)
            assert game.action_type.validate_python(action) == action
            game.apply(version.state, seat, action, match.chance(version))
            assert (known.view, prompt) == given


def test_a_draw_offer_is_answered_at_any_step(case):
    (match,) = matches(case, 1)
    for version in match.versions[:-1]:
        for seat in SEATS:
            assert isinstance(case.game.accepts_draw(seen(case, match, version, seat)), bool)


def replay(game, match):
    return [
        {
            "seat": version.seat,
            "action": version.action,
            "events": version.events,
            "views": [game.view(version.state, seat) for seat in SEATS],
            "open": game.open_view(version.state),
        }
        for version in match.versions
    ]


def test_every_version_is_judged(case):
    game, (match,) = case.game, matches(case, 1)
    steps = replay(game, match)
    verdicts = [game.judge(case.options, steps, number) for number in range(len(steps))]
    for verdict in verdicts:
        assert 0 <= verdict["standing"] <= 1
        assert 0 <= verdict["loss"] <= 1
        if verdict["note"] is not None:
            assert game.note_type.validate_json(dump(game.note_type, verdict["note"])) == verdict["note"]
    assert verdicts[0]["loss"] == 0
    winner = game.result(match.versions[-1].state)["winner"]
    assert verdicts[-1]["standing"] == {0: 1, 1: 0, None: 0.5}[winner]
    for number in range(0, len(steps), 10):
        assert game.judge(case.options, steps, number) == verdicts[number]


def test_a_match_that_was_cut_short_is_judged(case):
    steps = replay(case.game, matches(case, 1)[0])
    for length in (1, 2, 3, len(steps) // 2):
        assert 0 <= case.game.judge(case.options, steps[:length], length - 1)["standing"] <= 1
