import json
import re
from contextlib import contextmanager

import pytest

from facedown.cli.verify import verify
from facedown.engine.types import Mismatch
from facedown.games import GAMES
from tests.engine.records import check, record_of

games = pytest.mark.parametrize("key", GAMES)


def shortest(key):
    """Each change costs a replay, so the record that is changed everywhere had better be short."""
    return min((record_of(key, number) for number in range(12)), key=lambda record: len(record["steps"]))


def leaves(value, path=()):
    """Of a long list, such as a throw's frames, only the ends."""
    if not isinstance(value, dict | list):
        yield path
        return
    keys = list(value if isinstance(value, dict) else range(len(value)))
    for key in keys if len(keys) < 20 or path == ("steps",) else (keys[0], keys[-1]):
        yield from leaves(value[key], (*path, key))


def others(value):
    if isinstance(value, bool):
        return [not value, int(value)]
    if isinstance(value, int | float):
        return [1 - value, bool(value)] if value in (0, 1) else [value + 1]
    return [0] if value is None else [value[:-1] + ("C" if value[-1].upper() != "C" else "D")]


@contextmanager
def changed(record, path, value):
    holder = record
    for key in path[:-1]:
        holder = holder[key]
    old, holder[path[-1]] = holder[path[-1]], value
    yield
    holder[path[-1]] = old


def at(record, path):
    return at(record[path[0]], path[1:]) if path else record


def failure(record):
    try:
        check(record)
    except Mismatch as error:
        return str(error)
    return "It passed."


@games
def test_an_honest_record_verifies_without_remarks(key):
    assert [check(record_of(key, number)) for number in range(5)] == [[]] * 5


@games
@pytest.mark.parametrize(
    "ending", [("resign", 0), ("draw", 1), ("timeout", 1), ("timeout", None), ("claim", 0)], ids=str
)
@pytest.mark.parametrize("after", [0, 9])
def test_a_match_may_end_from_outside_the_rules(key, ending, after):
    record = record_of(key, ending=ending, after=after)
    assert check(record) == []
    record["steps"][-1]["events"][0]["winner"] = 0 if record["result"]["winner"] else 1
    assert failure(record).startswith(f"Step {after + 1}: events[0].winner")


@games
@pytest.mark.slow
def test_a_change_to_any_value_of_a_step_fails_with_that_step_named(key):
    record = shortest(key)
    for path in leaves(record["steps"], ("steps",)):
        for value in others(at(record, path)):
            with changed(record, path, value):
                named = re.search(r"[Ss]tep (\d+)", failure(record))
            assert named, (path, value)
            # Another legal way to lay cards face down disagrees only once they are shown.
            late = int(named[1]) - (path[1] + 1)
            assert late >= 0 if path[2] == "action" else late == 0, (path, value)


@games
def test_a_change_to_any_other_value_fails(key):
    record = record_of(key)
    # An option that never came into play can't be told from the record, nor can a version of the rules.
    for path in leaves(
        {name: value for name, value in record.items() if name not in ("steps", "options", "rules_version")}
    ):
        for value in others(at(record, path)):
            with changed(record, path, value):
                assert failure(record) != "It passed.", (path, value)


@games
def test_a_dropped_added_or_swapped_step_fails(key):
    record = shortest(key)
    steps = record["steps"]
    for index, step in enumerate(steps):
        before, after = steps[:index], steps[index + 1 :]
        variants = [before + after, [*before, step, step, *after]]
        if after:
            variants.append([*before, after[0], step, *after[1:]])
        for variant in variants:
            assert failure({**record, "steps": variant}).startswith("Step "), index


@games
def test_nothing_may_follow_the_end(key):
    record = record_of(key)
    resigned = record_of(key, ending=("resign", 0), after=0)
    added = {**record, "steps": record["steps"] + resigned["steps"], "result": resigned["result"]}
    assert failure(added) == f"Step {len(added['steps'])}: the match was already over."


@games
def test_a_dropped_or_added_field_or_event_fails(key):
    record = record_of(key, ending=("resign", 0), after=4)
    for index, step in enumerate(record["steps"]):
        first, *rest = step["events"]
        lists = [rest, [first, *rest, first], [{**first, "extra\n": 1}, *rest]]
        lists += [[{name: value for name, value in first.items() if name != gone}, *rest] for gone in first]
        changes = [("action", {**step["action"], "extra": 1}), ("action", {}), ("seat", None)]
        for name, value in changes + [("events", events) for events in lists]:
            with changed(record, ("steps", index, name), value):
                assert failure(record).startswith(f"Step {index + 1}: ")
                assert failure(record).isprintable()


@games
def test_another_seed_fails_even_with_its_own_commitment(key):
    record, another = record_of(key), record_of(key, 1)
    assert "commitment" in failure({**record, "seed": another["seed"]})
    forged = {**record, "seed": another["seed"], "commitment": another["commitment"]}
    assert failure(forged).startswith("Step ")


@games
def test_unknown_options_fail(key):
    assert "wild" in failure({**record_of(key), "options": {"wild": True}})


@games
@pytest.mark.parametrize("version", [0, 99])
def test_an_unknown_version_of_the_rules_is_named(key, version):
    said = failure({**record_of(key), "rules_version": version})
    assert f"version {version} of the rules of {key}, and this release has only: 1" in said


def test_an_unknown_game_is_named():
    assert '"whist", is none that' in failure({**record_of("strategery"), "game": "whist"})


def printed(record, folder, capsys):
    (folder / "record.json").write_text(json.dumps(record))
    verify(folder / "record.json")
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("ending", "result"),
    [
        (("resign", 0), "seat 1 won by resignation"),
        (("draw", 1), "a draw by agreement"),
        (("timeout", 1), "seat 0 won on time"),
        (("timeout", None), "a draw on time"),
        (("claim", 0), "seat 0 won by a claim"),
    ],
)
def test_the_command_says_that_an_ending_from_outside_is_not_proved(ending, result, tmp_path, capsys):
    said = printed(record_of("yukatan-jack", ending=ending, after=9), tmp_path, capsys)
    assert f"Yukatan Jack, rules version 2: {result}" in said
    assert "Not proved: that the match really ended so, or at step 10." in said
    assert "the result follow" not in said


def test_the_command_prints_a_result_that_the_rules_gave(tmp_path, capsys):
    record = record_of("strategery")
    said = printed(record, tmp_path, capsys)
    assert f"seat {record['result']['winner']} won by elimination" in said
    assert "Not proved" not in said
