"""The player's guide says how the computer players play. Rebuilding or retuning them may make it untrue."""

import re
from pathlib import Path

from facedown.games.strategery.bots.units import WORTH
from facedown.games.yukatan_jack.bots import plans
from facedown.games.yukatan_jack.path import DIAMOND, HEART, TRAP, routes

GUIDE = (Path(__file__).parents[2] / "docs/playing.md").read_text(encoding="utf-8")


def how_often(reveals, holds):
    """The share of the hard Crypt's runs whose cards by space, and first reveal, meet a condition."""
    chances = plans.chances(reveals).items()
    return sum(chance for plan, chance in chances if holds(dict(enumerate(plan.layout, 1)), plan.opening))


def test_no_route_lands_on_the_spaces_that_exclude_each_other():
    for spaces in ({10, 11}, {1, 2}, {1, 11}):
        assert not any(spaces <= set(route) for route in routes())


def test_the_hard_crypt_lays_and_reveals_as_advised():
    assert how_often("each_move", lambda cards, _: cards[10] == cards[11] == DIAMOND) > 0.9
    assert how_often("each_move", lambda cards, _: TRAP in (cards[10], cards[11])) < 0.01
    assert how_often("each_move", lambda _, shown: shown == (11, 12)) > 0.99

    def diamonds_on(space):
        return how_often("each_move", lambda cards, _: cards[space] == DIAMOND)

    assert set(sorted(range(1, 10), key=diamonds_on)[-2:]) == {1, 2}


def test_with_one_reveal_the_hard_crypt_shows_a_heart_and_the_last_card():
    assert how_often("once", lambda cards, shown: cards[shown[0]] == HEART and shown[1] == 12) > 0.9
    assert how_often("once", lambda cards, shown: cards[11] == HEART and 11 in shown) > 0.75


def test_the_cards_are_listed_by_their_worth_to_the_search():
    listed = re.search(r"From the best: ([^.]+)\.", GUIDE)[1].replace("10", "T").split(", ")
    assert listed == sorted(WORTH, key=WORTH.get, reverse=True)
