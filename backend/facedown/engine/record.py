"""The record of a finished match, and the check that it follows from its seed."""

import json
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple, NotRequired

from pydantic import FailFast, Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from facedown.engine.chance import Chance, commitment
from facedown.engine.ending import ended, is_ending, result_of
from facedown.engine.game import AnyGame
from facedown.engine.types import Illegal, Mismatch, Result, Seat

FORMAT = 1


class RecordStep(TypedDict):
    """`seat` is null only in an abort, when both clocks ran out together, and when both players forfeited."""

    seat: Seat | None
    action: dict[str, Any]
    events: Annotated[list[dict[str, Any]], FailFast()]


Seed = Annotated[str, Field(pattern=r"^([0-9a-fA-F]{2}){16,}$")]


class Origin(TypedDict):
    """Practice went on from this version of a match, in `seat`. `seed` made the steps up to it."""

    match: str
    version: int
    seat: Seat
    seed: Seed


class Record(TypedDict):
    """`steps` has one step for each version after 0. Without a `rules_version`, it is 1."""

    format: int
    game: str
    rules_version: NotRequired[int]
    options: dict[str, Any]
    seed: Seed
    practice: NotRequired[Annotated[list[Origin], FailFast()]]  # oldest first
    commitment: str
    steps: Annotated[list[RecordStep], FailFast()]  # FailFast, or a long bad file's errors fill the memory
    result: Result


class NotARecord(Mismatch):
    """A file that can't be read as a record."""


_RECORD = TypeAdapter(Record)


def read_record(data: bytes) -> Record:
    """Takes a record, or the answer of `GET /api/matches/{id}` that holds one, in UTF-8, 16 or 32."""
    try:
        outer = json.loads(data)
    except json.JSONDecodeError as error:
        raise NotARecord(f"This is not a record: it is not JSON at line {error.lineno}.") from None
    except (ValueError, RecursionError):
        raise NotARecord("This is not a record: it can't be read as JSON text.") from None
    found = outer.get("record", outer) if isinstance(outer, dict) else outer
    if found is None and outer is not None:
        raise NotARecord("This match was still in play when it was saved, so it has no record.")
    if not isinstance(found, dict) or "format" not in found:
        raise NotARecord("This is not a record: it is not a JSON object with a format.")
    if _difference("format", found["format"], FORMAT):
        raise NotARecord(f"This record's format is {_show(found['format'])}; this release reads {FORMAT}.")
    try:
        record = _RECORD.validate_python(found, strict=True)
    except ValidationError as error:
        raise NotARecord(f"This is not a sound record: {_first_error(error)}") from None
    for key in ("game", "options", "commitment", "result"):
        if key in outer and _difference(key, outer[key], found[key]):
            raise NotARecord(f"The match and its record disagree on the {key}.")
    # pydantic coerces `true` to seat 1 even in strict mode, so keep the raw values for `verify` to reject.
    return {**record, "steps": found["steps"], "result": found["result"]}


def rules_of(record: Record, rules: Mapping[tuple[str, int], AnyGame]) -> AnyGame:
    """Looks up the rules that the match was played under. `rules` is keyed by game and rules version."""
    key, version = record["game"], record.get("rules_version", 1)
    if game := rules.get((key, version)):
        return game
    known = ", ".join(str(number) for each, number in rules if each == key)
    if not known:
        raise Mismatch(f"The record's game, {_show(key)}, is none that this release has.")
    raise Mismatch(
        f"The record is of version {_show(version)} of the rules of {key}, "
        f"and this release has only: {known}. A later release may have it."
    )


def verify(game: AnyGame, record: Record) -> list[str]:
    """Plays the match again. Raises Mismatch at the first disagreement; returns what it could not check."""
    return [remark for version in replayed(game, record) for remark in version.remarks]


class Replayed(NamedTuple):
    state: Any
    events: list[Any]
    result: Result | None
    remarks: list[str]


def replayed(game: AnyGame, record: Record) -> Iterator[Replayed]:
    """Each version, from the deal on. Raises Mismatch."""
    if record["game"] != game.key:
        raise Mismatch(f"The record is of the game {_show(record['game'])}, not of {_show(game.key)}.")
    if (rules := record.get("rules_version", 1)) != game.rules_version:
        raise Mismatch(f"The record's rules_version is {_show(rules)}; these rules are {game.rules_version}.")
    seed = bytes.fromhex(record["seed"])
    if commitment(seed) != record["commitment"].lower():
        raise Mismatch("The commitment is not the SHA-256 of the seed.")
    try:
        options = game.options_type.model_validate(record["options"])
    except ValidationError as error:
        raise Mismatch(f"The options are not this game's: {_first_error(error)}") from None

    origins = record.get("practice", [])
    forks = [origin["version"] for origin in origins]
    if forks != sorted(set(forks)) or not all(0 <= fork < len(record["steps"]) for fork in forks):
        raise Mismatch("The versions that practice went on from are not steps of this match, in order.")
    seeds = [*(bytes.fromhex(origin["seed"]) for origin in origins), seed]

    state, events = game.start(options, Chance(seeds[0], 0))
    result: Result | None = None
    remarks = [f"This is practice: the commitment covers only the steps after {forks[-1]}."] if forks else []
    yield Replayed(state, events, None, remarks)
    for version, step in enumerate(record["steps"], 1):
        seed = seeds[bisect_left(forks, version)]
        if version - 1 in forks:
            state = game.reshuffle(state, Chance(seed, version - 1))
        try:
            if result is not None:
                raise Mismatch("the match was already over.")
            state, result, remark = _replay(game, state, step, Chance(seed, version))
        except Mismatch as error:
            raise Mismatch(f"Step {version}: {error}") from None
        yield Replayed(state, step["events"], result, [f"Step {version}: {remark}"] if remark else [])
    if result is None:
        raise Mismatch(f"Step {len(record['steps']) + 1} is missing: the match is not over without it.")
    _require_equal("The result", record["result"], result)


def _replay(
    game: AnyGame, state: Any, step: RecordStep, chance: Chance
) -> tuple[Any, Result | None, str | None]:
    seat, recorded = step["seat"], step["action"]
    kind = recorded.get("kind")
    seat_is_optional = kind in ("timeout", "forfeit")
    if isinstance(seat, bool | float) or not (seat_is_optional or (seat is None) == (kind == "abort")):
        raise Mismatch(f"its seat can't be {_show(seat)}.")
    if seat is None or is_ending(recorded):
        result = result_of(recorded["kind"], seat)
        _require_equal("action", recorded, {"kind": recorded["kind"]})
        _require_equal("events", step["events"], [ended(result)])
        return game.stop(state), result, None
    try:
        action = game.action_type.validate_python(recorded)
    except ValidationError as error:
        raise Mismatch(f"its action is malformed: {_first_error(error)}") from None
    _require_equal("action", recorded, action)
    try:
        if game.recheck:
            state, events, remark = game.recheck(state, seat, action, chance, step["events"])
        else:
            (state, events), remark = game.apply(state, seat, action, chance), None
    except Illegal as error:
        raise Mismatch(f"its action is against the rules. {error}") from None
    _require_equal("events", step["events"], events)
    return state, game.result(state), remark


def _require_equal(place: str, recorded: object, expected: object) -> None:
    if difference := _difference(place, recorded, expected):
        raise Mismatch(difference)


def _difference(place: str, recorded: object, expected: object) -> str | None:
    """Describes the first difference of two JSON values. 1 equals 1.0, as in a browser, but not `true`."""
    if isinstance(recorded, dict) and isinstance(expected, dict):
        for key, value in expected.items():
            if key not in recorded:
                return f"{place}.{key} is missing."
            if difference := _difference(f"{place}.{key}", recorded[key], value):
                return difference
        return next(
            (f"{place} should have no {_show(key)}." for key in recorded if key not in expected), None
        )
    if isinstance(recorded, list) and isinstance(expected, list):
        for index, pair in enumerate(zip(recorded, expected, strict=False)):
            if difference := _difference(f"{place}[{index}]", *pair):
                return difference
        if len(recorded) != len(expected):
            return f"{place} has {len(recorded)} items in the record, but should have {len(expected)}."
    elif recorded != expected or isinstance(recorded, bool) != isinstance(expected, bool):
        return f"{place} is {_show(recorded)} in the record, but should be {_show(expected)}."
    return None


def _show(value: object) -> str:
    """Formats a value from the file for an error: short, on one line, with control characters escaped."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    text = json.dumps(value)
    return text if len(text) <= 70 else text[:67] + "..."


def _first_error(error: ValidationError) -> str:
    first = error.errors()[0]
    match first["loc"]:
        case ("steps", int(index), *rest):
            place = " ".join([f"step {index + 1}", *map(str, rest)])
        case parts:
            place = ".".join(map(str, parts))
    return json.dumps(f"{place}: {first['msg']}" if place else first["msg"])[1:-1][:200] + "."
