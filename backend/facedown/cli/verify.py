from pathlib import Path
from typing import Annotated

import typer

from facedown.cli.output import fail
from facedown.engine import record
from facedown.engine.ending import is_ending
from facedown.engine.types import UNCOUNTED, Mismatch, Reason, Result

_REASONS: dict[Reason, str] = {
    "score": "on the score",
    "eliminated": "by elimination",
    "quiet": "after too many quiet turns",
    "resigned": "by resignation",
    "agreed": "by agreement",
    "time": "on time",
    "abandoned": "by a claim that the other player had left",
    "aborted": "as the match was aborted",
    "forfeit": "by forfeit",
}


def verify(file: Annotated[Path, typer.Argument(help="A finished match's record, as downloaded.")]) -> None:
    """Play a saved record again from its seed. Exits 0 if all agrees, and otherwise 1."""
    from facedown.games import RULES

    try:
        saved = record.read_record(file.read_bytes())
        game = record.rules_of(saved, RULES)
        remarks = record.verify(game, saved)
    except OSError as error:
        fail(f"{file} can't be read: {error.strerror}.")
    except Mismatch as error:
        fail(error)
    count = len(saved["steps"])
    if is_ending(saved["steps"][-1]["action"]):
        print(f"The steps before the last, {count - 1} in all, follow from the seed.")
        remarks.append(
            f"Not proved: that the match really ended so, or at step {count}. That step comes from outside "
            "the rules, and anyone can cut a record short and add one."
        )
    else:
        print(f"All {count} steps and the result follow from the seed.")
    print(f"{game.name}, rules version {game.rules_version}: {_describe(saved['result'])}.")
    print(f"The seed's commitment is {saved['commitment']}: compare it with the one shown during play.")
    for remark in remarks:
        print(remark)


def _describe(result: Result) -> str:
    nobody = "no result" if result["reason"] in UNCOUNTED else "a draw"
    outcome = nobody if result["winner"] is None else f"seat {result['winner']} won"
    return f"{outcome} {_REASONS[result['reason']]}"
