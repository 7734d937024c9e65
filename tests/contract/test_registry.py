from dataclasses import replace
from typing import Literal

import pytest
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from facedown.engine.ending import REASONS
from facedown.games import GAMES, RULES
from tests.contract.harness import CASES, values

RESERVED_KINDS = sorted(REASONS)


def check_action_kinds(game):
    """A step is told from an ending by its action's kind alone."""
    schema = game.action_type.json_schema()
    for variant in schema.get("oneOf") or schema.get("anyOf") or [schema]:
        action = schema["$defs"][variant["$ref"].rsplit("/", 1)[1]] if "$ref" in variant else variant
        kind = action["properties"]["kind"]
        for name in [kind["const"]] if "const" in kind else values(kind, schema):
            assert name not in RESERVED_KINDS, (
                f"{game.key} has an action of the kind {name}, which ends a match"
            )


def test_the_contract_covers_every_registered_version():
    assert {(case.game.key, case.rules_version): case.game for case in CASES} == RULES


@pytest.mark.parametrize("key", GAMES)
def test_versions_count_up_from_one_and_new_matches_get_the_last(key):
    numbers = [number for each, number in RULES if each == key]
    assert numbers == list(range(1, len(numbers) + 1))
    assert GAMES[key] is RULES[key, numbers[-1]]


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_no_action_has_the_kind_of_an_ending(rules):
    check_action_kinds(RULES[rules])


@pytest.mark.parametrize("name", RESERVED_KINDS)
def test_a_planted_action_with_the_kind_of_an_ending_is_caught(name):
    class Harmless(TypedDict):
        kind: Literal["play"]

    class Clashing(TypedDict):
        kind: Literal[name]

    class Either(TypedDict):
        kind: Literal["discard", name]

    for actions in (Clashing, Harmless | Clashing, Harmless | Either):
        with pytest.raises(AssertionError, match=f"of the kind {name}"):
            check_action_kinds(replace(GAMES["strategery"], action_type=TypeAdapter(actions)))
