"""Plays a recorded step again. Physics can differ between machines, and an honest record must not fail."""

import json

from pydantic import TypeAdapter, ValidationError

from facedown.engine.chance import Chance
from facedown.engine.types import Mismatch, Seat
from facedown.games.yukatan_jack import rules, throw
from facedown.games.yukatan_jack.state import State
from facedown.games.yukatan_jack.wire import Action, Event, Thrown

_THROWN = TypeAdapter(Thrown)


def recheck(
    state: State, seat: Seat, action: Action, chance: Chance, recorded: list[Event], *, max_runs: int | None
) -> tuple[State, list[Event], str | None]:
    """The caller compares the events with the record's, so aim, tremor and outcome are always checked."""
    rules.check_turn(state, seat, action)
    if action["kind"] != "throw" or (flight := _flight(recorded))["physics"] == throw.fingerprint():
        return *rules.apply(state, seat, action, chance, max_runs=max_runs), None
    thrown = throw.attempt(state.options, action["aim"], chance, flight)
    remark = (
        f"the throw was not simulated again, since it was made with {json.dumps(flight['physics'][:80])} "
        f'and this is "{throw.fingerprint()}". Its aim and tremor were checked; its flight is taken on trust.'
    )
    return *rules.after_throw(state, thrown, chance, max_runs), remark


def _flight(recorded: list[Event]) -> Thrown:
    try:
        thrown = _THROWN.validate_python(recorded[0] if recorded else None, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"])
        raise Mismatch(f"events[0]{place} is not that of a throw: {first['msg']}.") from None
    if not thrown["frames"]:
        raise Mismatch("the throw has no frames.")
    return thrown
