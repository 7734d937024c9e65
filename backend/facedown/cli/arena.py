import json
import signal
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from facedown.cli.games import AsJson, Game, Options, Seed, Workers, read_options
from facedown.cli.output import fail, progress_bar
from facedown.engine.arena import Outcome, ProgramError, summarize

if TYPE_CHECKING:
    from facedown.offline.series import Series

_PLAYER = typer.Argument(help="random, easy, medium, hard, or a bot of your own as MODULE:FUNCTION.")
_STOPPED = 130


def arena(
    game: Game,
    first: Annotated[str, _PLAYER],
    second: Annotated[str, _PLAYER],
    matches: Annotated[int, typer.Option(min=1, help="How many to play. Seats change after each.")] = 100,
    option: Options = None,
    seed: Seed = 0,
    seconds: Annotated[float, typer.Option(min=0.01, help="The longest that a level may think.")] = 0.9,
    workers: Workers = None,
    save: Annotated[Path | None, typer.Option(help="A folder to write each match's record in.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play two computer levels or bots against each other, offline. Ctrl-C prints the figures so far."""
    from facedown.offline.series import Series, player

    series = Series(game, read_options(game, option), first, second, seed, seconds)
    if save and list(save.glob("match-*.json")):
        fail(f"{save} holds matches already: name another folder.", 2)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    outcomes: list[Outcome] = []
    with redirect_stdout(sys.stderr if as_json else sys.stdout):  # a bot may print
        try:
            for name in (first, second):
                player(game, name)
        except ProgramError as error:
            fail(error, 2)
        try:
            with suppress(KeyboardInterrupt):
                _play(series, matches, workers, save, outcomes, quiet=as_json)
        except ProgramError as error:
            fail(f"Match {len(outcomes) + 1}: {error}")
        except OSError as error:
            fail(f"{error.filename} can't be written: {error.strerror}.")
    if not outcomes:
        fail("It was stopped before any match had ended.", _STOPPED)
    _report(series, outcomes, as_json)
    if len(outcomes) < matches:
        fail(f"It was stopped after {len(outcomes)} of {matches} matches.", _STOPPED)


def _play(
    series: "Series",
    matches: int,
    workers: int | None,
    save: Path | None,
    outcomes: list[Outcome],
    quiet: bool,
) -> None:
    """Adds to `outcomes` as it goes, so that they outlast an interruption."""
    from facedown.offline.pool import Pool

    if save:
        save.mkdir(parents=True, exist_ok=True)
    with (
        Pool(workers, quiet=quiet) as pool,
        progress_bar(f"{series.first} against {series.second}") as progress,
    ):
        for outcome, record in pool.map(series.outcome_and_record, range(matches)):
            if save:
                ending = {1: "won", 0.5: "drawn", 0: "lost"}[outcome.points]
                number = str(len(outcomes) + 1).zfill(len(str(matches)))
                (save / f"match-{number}-{ending}.json").write_text(json.dumps(record), encoding="utf-8")
            outcomes.append(outcome)
            progress(len(outcomes), matches)


def _report(series: "Series", outcomes: list[Outcome], as_json: bool) -> None:
    total, options = summarize(outcomes), series.options
    low, high = total.interval
    if as_json:
        print(json.dumps({**total._asdict(), "options": options.model_dump(mode="json")}))
        return
    print(
        f"{series.first} took {total.share:.1%} of the points from {series.second} "
        f"(95% interval: {low:.1%} to {high:.1%})"
    )
    print(f"{total.wins} won, {total.draws} drawn, {total.losses} lost")
    print(f"Mean score: {total.scores[0]:.2f} to {total.scores[1]:.2f}")
    print(f"Options: {options.in_words()}")
