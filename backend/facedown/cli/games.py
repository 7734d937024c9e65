"""The arguments that name a game and its options."""

import json
from typing import Annotated

import typer
from pydantic import ValidationError

from facedown.cli.output import fail
from facedown.engine.types import BaseOptions

Game = Annotated[str, typer.Argument(help="A game's key, as in GET /api/games.")]
Options = Annotated[list[str] | None, typer.Option(help="A game's option, as NAME=VALUE. Repeatable.")]
Seed = Annotated[int, typer.Option(min=-(2**63), max=2**64, help="The same seed gives the same matches.")]
Workers = Annotated[
    int | None, typer.Option(min=1, help="Processes to play in. By default, one for each core.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def read_options(game: str, pairs: list[str] | None) -> BaseOptions:
    """Of two values for one name, the later counts."""
    from facedown.games import GAMES

    if game not in GAMES:
        fail(f"There is no game {game!r}: choose one of {', '.join(GAMES)}.", 2)
    try:
        options: BaseOptions = GAMES[game].options_type.model_validate(dict(map(_pair, pairs or [])))
    except ValidationError as error:
        fail(f"--option {error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}.", 2)
    return options


def _pair(text: str) -> tuple[str, object]:
    name, _, value = (part.strip() for part in text.partition("="))
    try:
        return name, json.loads(value.lower())  # so that Python's True is read too
    except ValueError:
        return name, value
