"""A game's state, with the JSON that each viewer may be sent of it."""

from typing import Any, NamedTuple

import orjson
from pydantic_core import to_jsonable_python

from facedown.domain.encoding import encode, encode_to_keep, without_slack
from facedown.domain.models import Room, Snapshot
from facedown.engine.game import AnyGame
from facedown.engine.types import Viewer
from facedown.games import RULES


class Position(NamedTuple):
    game: AnyGame
    state: Any
    views: tuple[bytes, bytes]
    prompts: tuple[bytes | None, bytes | None]

    @classmethod
    def of(cls, game: AnyGame, state: Any) -> "Position":
        views = (encode_to_keep(game.view(state, 0)), encode_to_keep(game.view(state, 1)))
        first, second = game.prompt(state, 0), game.prompt(state, 1)
        return cls(game, state, views, (first and encode_to_keep(first), second and encode_to_keep(second)))

    @classmethod
    def restored(cls, room: Room, snapshot: Snapshot) -> "Position":
        """Of the room's match, under the version of the rules that it began with."""
        assert room.match
        game = RULES[room.game, room.match.rules_version]
        return cls.of(game, game.state_type.validate_json(snapshot.state))

    def snapshot(self) -> Snapshot:
        # Twice as fast as `state_type`. The contract suite checks that the two agree.
        stored = orjson.dumps(self.state, default=to_jsonable_python)
        return Snapshot(without_slack(stored), *self.views, encode_to_keep(self.game.open_view(self.state)))

    @property
    def waiting(self) -> tuple[bool, bool]:
        return self.prompts[0] is not None, self.prompts[1] is not None

    def view(self, viewer: Viewer) -> bytes:
        return encode(self.game.view(self.state, None)) if viewer is None else self.views[viewer]
