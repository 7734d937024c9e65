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
    """`name` is MODULE:FUNCTION, or FILE.py:FUNCTION."""
    source, _, function = name.rpartition(":")
    if not source or not function:
        raise ProgramError(f"{name!r} is not MODULE:FUNCTION, such as magpie:choose.")
    choose = _names_in(source).get(function)
    if not callable(choose):
        raise ProgramError(f"{source} has no function {function!r}.")
    return Program(name, partial(_ask, name, choose))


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


def _ask(name: str, choose: Callable[[Any], Any], turn: Turn) -> Any:
    message: StateMessage = {
        "type": "state",
        "match": turn.match,
        "version": turn.version,
        "view": turn.view,
        "prompt": {"id": f"1.{turn.seat}.{turn.answered}", **turn.prompt},
        "events": list(turn.events),
        "result": None,
        "clocks": None,
        "waiting": turn.waiting,
    }
    # Both ways go through JSON, as on a socket. So a bot that changes its copy can't change the match.
    try:
        answer = choose(json.loads(json.dumps(message)))
    except (Exception, SystemExit) as error:
        raise ProgramError(f"{name} raised {_one_line(error)}") from error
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
