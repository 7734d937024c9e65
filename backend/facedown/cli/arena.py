import json
import random
from typing import Annotated

import typer
from pydantic import ValidationError

from facedown.cli.output import fail, progress_bar
from facedown.engine.arena import Program, ProgramError, play, summarize
from facedown.engine.bots import LEVELS, AnyBot
from facedown.engine.game import AnyGame

_PLAYER = typer.Argument(help=f"{', '.join(LEVELS)}, or a bot of your own as MODULE:FUNCTION.")


def arena(
    game: Annotated[str, typer.Argument(help="A game's key, as in GET /api/games.")],
    first: Annotated[str, _PLAYER],
    second: Annotated[str, _PLAYER],
    matches: Annotated[int, typer.Option(min=1, help="How many to play. Seats change after each.")] = 100,
    option: Annotated[
        list[str] | None, typer.Option(help="A game's option, as NAME=VALUE. Repeatable.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same matches.")] = 0,
    seconds: Annotated[float, typer.Option(min=0.01, help="The longest that a level may think.")] = 0.9,
) -> None:
    """Play two computer levels or bots against each other, offline."""
    from facedown.games import GAMES

    if game not in GAMES:
        fail(f"There is no game {game!r}: choose one of {', '.join(GAMES)}.", 2)
    rules = GAMES[game]
    try:
        options = rules.options_type.model_validate(dict(_pair(each) for each in option or []))
    except ValidationError as error:
        fail(f"--option {error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}.", 2)
    random.seed(seed)  # for bots that draw from the module
    bots = _player(rules, first), _player(rules, second)
    outcomes = []
    try:
        with progress_bar(f"{first} against {second}") as progress:
            for outcome in play(rules, options, *bots, matches=matches, seed=seed, seconds=seconds):
                outcomes.append(outcome)
                progress(len(outcomes), matches)
    except ProgramError as error:
        fail(f"Match {len(outcomes) + 1}: {error}")
    total = summarize(outcomes)
    low, high = total.interval
    print(
        f"{first} took {total.share:.1%} of the points from {second} (95% interval: {low:.1%} to {high:.1%})"
    )
    print(f"{total.wins} won, {total.draws} drawn, {total.losses} lost")
    print(f"Mean score: {total.scores[0]:.2f} to {total.scores[1]:.2f}")


def _player(game: AnyGame, name: str) -> AnyBot | Program:
    from facedown.cli.programs import load

    if name in LEVELS:
        return game.bots[name]
    if ":" not in name:
        fail(f"There is no level {name!r}: choose one of {', '.join(LEVELS)}, or give MODULE:FUNCTION.", 2)
    try:
        return load(name)
    except ProgramError as error:
        fail(error, 2)


def _pair(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
