"""A game's state, with the JSON that each viewer may be sent of it."""

from typing import Any, NamedTuple

from facedown.engine.game import AnyGame
from facedown.engine.terms import Seat, Viewer
from facedown.store.snapshot import Snapshot


def _view(game: AnyGame, view: Any) -> bytes:
    # Handed a state where a view is declared, pydantic would only warn, and write out the whole deck.
    return game.view_type.dump_json(view, warnings="error")


def _prompt(game: AnyGame, state: Any, seat: Seat) -> bytes | None:
    prompt = game.prompt(state, seat)
    return prompt and game.prompt_type.dump_json(prompt, warnings="error")


class Position(NamedTuple):
    game: AnyGame
    state: Any
    views: tuple[bytes, bytes]
    prompts: tuple[bytes | None, bytes | None]

    @classmethod
    def of(cls, game: AnyGame, state: Any) -> "Position":
        views = (_view(game, game.view(state, 0)), _view(game, game.view(state, 1)))
        return cls(game, state, views, (_prompt(game, state, 0), _prompt(game, state, 1)))

    @classmethod
    def unpack(cls, game: AnyGame, packed: bytes) -> "Position":
        return cls.of(game, game.state_type.validate_json(Snapshot.unpack(packed).state))

    def pack(self) -> bytes:
        game, state = self.game, self.state
        stored = game.state_type.dump_json(state, warnings="error")
        return Snapshot(stored, *self.views, _view(game, game.open_view(state))).pack()

    def view(self, viewer: Viewer) -> bytes:
        return _view(self.game, self.game.view(self.state, None)) if viewer is None else self.views[viewer]
