"""Loads a bot that was written for `facedown.client`, to play in the arena."""

import json
import runpy
import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from traceback import extract_tb
from typing import Any

from facedown.engine.arena import Program, ProgramError, Turn
from facedown.protocol.server_messages import StateMessage


def load(name: str) -> Program:
    """`name` is MODULE:FUNCTION, or FILE.py:FUNCTION. A `finished` beside it hears of each ending."""
    source, _, function = name.rpartition(":")
    if not source or not function:
        raise ProgramError(f"{name!r} is not MODULE:FUNCTION, such as magpie:choose.")
    names = _names_in(source)
    if not callable(choose := names.get(function)):
        raise ProgramError(f"{source} has no function {function!r}.")
    finished = names.get("finished")
    return Program(
        name, partial(_ask, name, choose), partial(_call, name, finished) if callable(finished) else None
    )


def _names_in(source: str) -> Mapping[str, Any]:
    file = Path(source) if source.endswith(".py") else None
    if file and not file.is_file():
        raise ProgramError(f"There is no file {source}.")
    # As `python` does, so that a bot finds the modules that lie beside it.
    sys.path.insert(0, str(file.parent.resolve() if file else Path.cwd()))
    try:
        return runpy.run_path(source) if file else vars(import_module(source))
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}."):
            raise ProgramError(f"There is no module {source!r} in {Path.cwd()}, nor installed.") from error
        raise ProgramError(f"{source} can't be imported: {_one_line(error)}") from error


def _call(name: str, function: Callable[[Any], Any], turn: Turn) -> Any:
    message: StateMessage = {
        "type": "state",
        "match": turn.match,
        "version": turn.version,
        "view": turn.view,
        "prompt": turn.prompt and {"id": f"1.{turn.seat}.{turn.answered}", **turn.prompt},
        "events": list(turn.events),
        "result": turn.result,
        "clocks": None,
        "waiting": turn.waiting,
    }
    more = {"game": turn.game, "options": turn.options.model_dump(mode="json"), "seat": turn.seat}
    # Both ways go through JSON, as on a socket. So a bot that changes its copy can't change the match.
    try:
        return function(json.loads(json.dumps({**message, **more})))
    except (Exception, SystemExit) as error:
        raise ProgramError(f"{name} raised {_one_line(error)}") from error


def _ask(name: str, choose: Callable[[Any], Any], turn: Turn) -> Any:
    answer = _call(name, choose, turn)
    try:
        return json.loads(json.dumps(dict(answer)))
    except (TypeError, ValueError) as error:
        shown = " ".join(repr(answer).split())
        raise ProgramError(f"{name} returned {shown}, but an action is a dict of plain JSON.") from error


def _one_line(error: BaseException) -> str:
    """With the last place in the bot's own file, which is the first that is not ours or the importer's."""
    frames = [frame for frame in extract_tb(error.__traceback__)[1:] if Path(frame.filename).is_file()]
    frames = [frame for frame in frames if "importlib" not in Path(frame.filename).parts]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return " ".join(f"{type(error).__name__}: {error}{place}".split())
