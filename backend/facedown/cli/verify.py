from pathlib import Path
from typing import Annotated

import typer

from facedown.cli.output import fail
from facedown.engine import record
from facedown.engine.types import Mismatch


def verify(file: Annotated[Path, typer.Argument(help="A finished match's record, as downloaded.")]) -> None:
    """Play a saved record again from its seed. Exits 0 if all agrees, and otherwise 1."""
    from facedown.games import GAMES

    try:
        saved = record.read_record(file.read_bytes())
        if saved["game"] not in GAMES:
            fail(f"The record's game, {saved['game']!r:.40}, is none that this release has.")
        remarks = record.verify(GAMES[saved["game"]], saved)
    except OSError as error:
        fail(f"{file} can't be read: {error.strerror}.")
    except Mismatch as error:
        fail(error)
    print(f"All {len(saved['steps'])} steps and the result follow from the seed.")
    print(f"The seed's commitment is {saved['commitment']}: compare it with the one shown during play.")
    for remark in remarks:
        print(remark)
