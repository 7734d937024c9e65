from collections import Counter

import pytest
from pydantic import ValidationError

from facedown.engine.cards import DECK
from facedown.engine.chance import Chance
from facedown.games.strategery import GAME
from facedown.games.strategery.dealing import POINTS
from facedown.games.strategery.wire import Options


def dealt(number, **options):
    return GAME.start(Options(**options), Chance(b"%d" % number, 0))


def test_each_seat_gets_its_own_number_of_cards():
    state, [event] = dealt(0, hand_sizes=[7, 12])
    assert (GAME.view(state, 0)["hands"], len(state.pile), event["hand_sizes"]) == ([7, 12], 33, [7, 12])


@pytest.mark.parametrize(("size", "middle"), [(5, 34), (10, 68), (20, 137)])
def test_even_hands_lie_in_one_band_that_depends_on_the_size_alone(size, middle):
    strengths = Counter()
    for number in range(60):
        state, _ = dealt(number, hand_size=size, even_hands=True)
        assert sorted((*state.hands[0], *state.hands[1], *state.pile)) == sorted(DECK)
        strengths.update(sum(POINTS[card[0]] for card in hand) for hand in state.hands)
    assert sorted(strengths) == list(range(middle - 2, middle + 3))


@pytest.mark.parametrize(
    "options",
    [
        {"even_hands": True, "hand_sizes": [10, 10]},
        {"even_hands": True, "hand_size": 21},
        {"hand_sizes": [4, 10]},
        {"hand_sizes": [10]},
        {"hand_sizes": ["5", 5]},
    ],
)
def test_options_that_cannot_be_dealt_are_refused(options):
    with pytest.raises(ValidationError):
        Options(**options)
