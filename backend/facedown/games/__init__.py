"""The registry: the only place outside a game's folder that names it."""

from importlib import import_module

from facedown.engine.game import AnyGame

FOLDERS: list[str] = [
    "yukatan_jack",
    "strategery",
]

# By key and rules version. A match keeps the version that it began with.
RULES: dict[tuple[str, int], AnyGame] = {
    (game.key, game.rules_version): game
    for folder in FOLDERS
    for game in import_module(f"{__name__}.{folder}").VERSIONS
}

# By key: the latest version, with which new matches begin.
GAMES: dict[str, AnyGame] = {game.key: game for game in RULES.values()}
