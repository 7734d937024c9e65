"""A room that is played through the referee alone: no database, no socket, and time passed in."""

from random import Random

import orjson

from facedown.domain.events import StepPlayed
from facedown.domain.models import Occupant, Room, TimeControl
from facedown.domain.referee import Referee
from facedown.games import GAMES

ADA, BEN = Occupant("ada", "Ada"), Occupant("ben", "Ben")


def played(change):
    return next((event for event in change.events if isinstance(event, StepPlayed)), None)


def kinds(change):
    return [type(event).__name__ for event in change.events]


def new_room(game="strategery", clock=None, pace="live", guest=None, code="0" * 12, host=ADA):
    options = GAMES[game].options_type().model_dump(mode="json")
    return Room(code, game, options, clock and TimeControl(*clock), pace, (host, guest))


class OfflineRoom:
    def __init__(self, game="strategery", guest=BEN, looking=("ada", "ben"), **terms):
        self.looking = looking
        self.room, self.position, self.now = new_room(game, **terms), None, 0
        self.do("open")
        if guest:
            self.do("join", guest)

    def do(self, command, *arguments, at=None):
        """Asks the referee, and applies the change if there is one."""
        self.now = self.now if at is None else at
        change = getattr(Referee(self.room, self.position, self.now, self.looking), command)(*arguments)
        if change:
            self.room = change.room
            self.position = played(change).position if played(change) else self.position
        return change

    @property
    def match(self):
        return self.room.match

    @property
    def mover(self):
        return self.match.waiting.index(True)

    def act(self, seat=None, at=None):
        seat = self.mover if seat is None else seat
        action = self.position.game.random_action(orjson.loads(self.position.prompts[seat]), Random(1))
        return self.do("act", seat, self.match.prompt_id(seat), action, at=at)
