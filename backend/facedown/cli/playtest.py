import json
from itertools import count, product
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from facedown.cli.games import AsJson, Game, Options, Seed, Workers, read_options
from facedown.cli.output import fail, print_table, progress_bar
from facedown.engine.arena import ProgramError
from facedown.engine.bots import Level
from facedown.engine.types import first_fault


def playtest(
    game: Game,
    option: Options = None,
    compare: Annotated[
        list[str] | None, typer.Option(help="NAME=VALUE, for a second set of options beside the first.")
    ] = None,
    matches: Annotated[int, typer.Option(min=2, help="How many to play for each figure.")] = 400,
    level: Annotated[Level, typer.Option(help="The computer level that plays against itself.")] = "medium",
    head_start: Annotated[
        list[int] | None,
        typer.Option(min=1, help="Also play easy against medium with this head start. Repeatable."),
    ] = None,
    seed: Seed = 0,
    workers: Workers = None,
    html: Annotated[Path | None, typer.Option(help="A page to write, with plots and odd matches.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure a game for its designer: who gains, by how much, and how late it is decided."""
    from facedown.offline import report_page, report_table
    from facedown.offline.playtest import Playtest
    from facedown.offline.pool import Pool

    sets = [option, *([[*(option or []), *compare]] if compare else [])]
    tests = [
        Playtest(game, read_options(game, pairs), level, matches, seed, head_start or ()) for pairs in sets
    ]
    for test, given in product(tests, head_start or ()):
        try:
            test.series("easy", "medium")._replace(head_start=given).options_of(0)
        except ValidationError as error:
            fail(f"--head-start {given} is too large: {first_fault(error, 'options')}", 2)
    if html and (html.is_dir() or not html.absolute().parent.is_dir()):
        fail(f"--html must name a file in a folder that exists, unlike {html}.", 2)
    done, size = count(1), sum(test.size for test in tests)
    try:
        with Pool(workers) as pool, progress_bar("Playing") as progress:
            findings = [test.run(pool, lambda: progress(next(done), size)) for test in tests]
    except ProgramError as error:
        fail(error)
    reports = [each.report for each in findings]
    if as_json:
        print(json.dumps({**reports[0], "compared": reports[1] if compare else None}))
    else:
        print(f"{findings[0].series.rules.name}, between {level} players. Each range is a 95% interval.\n")
        print_table(
            [["", *(test.options.in_words() for test in tests), "Matches"], *report_table.rows(reports)]
        )
    if html:
        try:
            html.write_text(report_page.page(findings), encoding="utf-8")
        except OSError as error:
            fail(f"{html} can't be written: {error.strerror}.")
