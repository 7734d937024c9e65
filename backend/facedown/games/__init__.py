"""The registry: the only place outside a game's folder that names it."""

from importlib import import_module

from facedown.engine.game import AnyGame

FOLDERS: list[str] = [
    "yukatan_jack",
    "strategery",
]

GAMES: dict[str, AnyGame] = {
    game.key: game for game in (import_module(f"{__name__}.{folder}").GAME for folder in FOLDERS)
}
