import pickle
from copy import deepcopy
from random import Random

import pytest

from facedown.engine.bots import LEVELS
from facedown.engine.types import SEATS
from tests.contract.harness import COSTLY_CASES, matches, prompts, seen

pytestmark = pytest.mark.parametrize("case", COSTLY_CASES, ids=str)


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
