from dataclasses import replace
from hashlib import sha256

import pytest

from facedown.engine.types import Illegal
from tests.contract.harness import CASES, DEFAULT_CASES, dump, matches
from tests.contract.secrecy import Leak, check_secrecy


@pytest.mark.parametrize("case", CASES, ids=str)
def test_no_view_prompt_or_error_depends_on_a_secret(case):
    assert check_secrecy(case.game, case.probe, matches(case, 2)) > 0


def secret_bit(game, state):
    return sha256(dump(game.state_type, state)).digest()[0] % 2


def open_view_for(leaked_to):
    def plant(game):
        def view(state, viewer):
            return game.open_view(state) if viewer == leaked_to else game.view(state, viewer)

        return replace(game, view=view)

    return plant


def order_of_a_views_keys(game):
    def view(state, viewer):
        items = list(game.view(state, viewer).items())
        return dict(reversed(items) if secret_bit(game, state) else items)

    return replace(game, view=view)


def order_of_a_prompts_keys(game):
    def prompt(state, seat):
        honest = game.prompt(state, seat)
        return dict(reversed(honest.items())) if honest and secret_bit(game, state) else honest

    return replace(game, prompt=prompt)


def wording_of_an_error(game):
    def apply(state, seat, action, chance):
        try:
            return game.apply(state, seat, action, chance)
        except Illegal as error:
            raise Illegal(str(error) + " " * secret_bit(game, state)) from None

    return replace(game, apply=apply)


@pytest.mark.parametrize("case", DEFAULT_CASES, ids=str)
@pytest.mark.parametrize(
    ("plant", "found"),
    [
        (open_view_for(0), "view of viewer 0"),
        (open_view_for(1), "view of viewer 1"),
        (open_view_for(None), "view of viewer None"),
        (order_of_a_views_keys, "in the view"),
        (order_of_a_prompts_keys, "in the prompt"),
        (wording_of_an_error, "in the errors"),
    ],
)
def test_a_planted_leak_is_caught(case, plant, found):
    with pytest.raises(Leak, match=found):
        check_secrecy(plant(case.game), case.probe, matches(case, 2))
