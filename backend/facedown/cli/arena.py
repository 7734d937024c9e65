import json
from typing import Annotated

import typer
from pydantic import ValidationError

from facedown.cli.output import fail, progress_bar
from facedown.engine.arena import play, summarize
from facedown.engine.bots import Level


def arena(
    game: Annotated[str, typer.Argument(help="A game's key, as in GET /api/games.")],
    first: Level,
    second: Level,
    matches: Annotated[int, typer.Option(min=1, help="How many to play. Seats change after each.")] = 100,
    option: Annotated[
        list[str] | None, typer.Option(help="A game's option, as NAME=VALUE. Repeatable.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same matches.")] = 0,
    seconds: Annotated[float, typer.Option(min=0.01, help="The longest that a bot may think.")] = 0.9,
) -> None:
    """Play two computer levels against each other, offline."""
    from facedown.games import GAMES

    if game not in GAMES:
        fail(f"There is no game {game!r}: choose one of {', '.join(GAMES)}.", 2)
    rules = GAMES[game]
    try:
        options = rules.options_type.model_validate(dict(_pair(each) for each in option or []))
    except ValidationError as error:
        fail(f"--option {error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}.", 2)
    outcomes = []
    with progress_bar(f"{first} against {second}") as progress:
        progress(0, matches)
        bots = rules.bots[first], rules.bots[second]
        for outcome in play(rules, options, *bots, matches=matches, seed=seed, seconds=seconds):
            outcomes.append(outcome)
            progress(len(outcomes), matches)
    total = summarize(outcomes)
    low, high = total.interval
    print(
        f"{first} took {total.share:.1%} of the points from {second} (95% interval: {low:.1%} to {high:.1%})"
    )
    print(f"{total.wins} won, {total.draws} drawn, {total.losses} lost")
    print(f"Mean score: {total.scores[0]:.2f} to {total.scores[1]:.2f}")


def _pair(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
