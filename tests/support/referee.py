"""A room that is played through the referee alone: no database, no socket, and time passed in."""

from random import Random

import orjson

from facedown.domain.attendance import Attendance, Visitor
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
    """The players in `there` are at the table, on sockets that answer every ping."""

    def __init__(self, game="strategery", guest=BEN, there=("ada", "ben"), **terms):
        self.room, self.position, self.now = new_room(game, **terms), None, 0
        self.attendance = Attendance(self.room, claim_after=60)
        self.do("open")
        for player_id in there:
            self.arrive(player_id)
        if guest:
            self.do("join", guest)

    def do(self, command, *arguments, at=None):
        """Asks the referee, and applies the change if there is one."""
        self.now = self.now if at is None else at
        change = getattr(Referee(self.room, self.position, self.now, self.attendance), command)(*arguments)
        if change:
            self.room = change.room
            self.position = played(change).position if played(change) else self.position
            self.attendance.follow(self.room, self.now)
            self._settle()
        return change

    def arrive(self, player_id, at=None):
        """Returns the change that this makes, if any."""
        self.now = self.now if at is None else at
        self.attendance.enter(Visitor(player_id), self.now)
        return self._settle()

    def leave(self, player_id):
        [visitor] = [each for each in self.attendance.visitors if each.player_id == player_id]
        self.attendance.leave(visitor, self.now)

    def _settle(self):
        for visitor in self.attendance.unheard:
            self.attendance.hear(visitor)
        return self.do("overdue") if self.room.awaits_players else None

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
