"""One room's server with no sockets or disk, on a clock that the test moves.

What it decides comes from the product: attendance, the referee, the arbiter, play time, calls and alerts.
It only carries their messages, as rooms/socket.py and alerts/ do.
"""

from types import SimpleNamespace

from facedown.alerts import deciding
from facedown.clubs import arbiter
from facedown.clubs.commands import Rule, Stop, Withdraw
from facedown.clubs.tournaments import Pairing, Tournament
from facedown.domain.attendance import Attendance, Visitor
from facedown.domain.calls import call_for
from facedown.domain.referee import Referee
from facedown.rooms.play_time import PlayTime
from facedown.store.servers import Beat
from tests.support.referee import ADA, BEN, new_room, played

CLAIM_AFTER, NO_SHOW, SETTLE = 60, 300, 3
PLAYERS = ("ada", "ben")


class Heartbeats:
    """The `heartbeat` row."""

    def __init__(self, clock):
        self.bus, self.clock, self.last = SimpleNamespace(server_id=""), clock, Beat(0, clock.now)

    async def write(self, _work, _server_id, most):
        self.last = Beat(self.last.play_time + min(self.clock.now - self.last.at, most), self.clock.now)
        return self.last


def finish(coroutine):
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("it waits")


class OfflineServer:
    def __init__(self, clock, origin, pace):
        self.clock, self.heartbeats = clock, Heartbeats(clock)
        self.room = new_room(clock=(400, 0), pace=pace, guest=None if origin == "friendly" else BEN, host=ADA)
        self.room = self.room._replace(club=None if origin == "friendly" else "club")
        self.position, self.queue = None, {}
        self.alerts = []  # those that were sent: the seat, the kind and `clock.awake`
        self.start()
        deadline = self.now + NO_SHOW if origin == "pairing" else None
        self.change(lambda referee: referee.open(deadline=deadline))

    def start(self):
        self.play_time = PlayTime(self.heartbeats)
        finish(self.play_time.beat())
        self.attendance = Attendance(self.room, CLAIM_AFTER)
        self.attendance.resume(self.play_time.resumed_at)
        self.attendance.follow(self.room, self.now)
        self.settling = []

    @property
    def now(self):
        return self.play_time.now()

    def call_for(self, seat):
        return call_for(self.room, self.attendance, seat, self.now)

    def change(self, command=lambda referee: None):
        while change := self._referee().overdue():
            self._commit(change)
        if change := command(self._referee()):
            self._commit(change)

    def beat(self):
        if finish(self.play_time.beat()):
            self.attendance.resume(self.play_time.resumed_at)
        self.change()
        while self.settling and self.settling[0][0] <= self.clock.now:
            _, seat = self.settling.pop(0)
            if not self.attendance.looking[seat]:
                self._add(deciding.on_leaving(self.room, self.attendance, seat, self.now, missed_news=False))
        for key, (alert, send_at) in list(self.queue.items()):
            if send_at is not None and send_at <= self.clock.now:
                self._send(key, alert)

    def enter(self, seat, looking):
        visitor = Visitor(PLAYERS[seat], looking)
        self._attend(visitor, lambda: self.attendance.enter(visitor, self.now))
        return visitor

    def look(self, visitor, looking):
        if not looking:
            self._look_away(visitor)
        self._attend(visitor, lambda: self.attendance.look(visitor, looking, self.now))

    def leave(self, visitor):
        self._look_away(visitor)
        self._attend(visitor, lambda: self.attendance.leave(visitor, self.now))

    def hear(self, visitor):
        self._attend(visitor, lambda: self.attendance.hear(visitor))

    def command(self, visitor, command, is_sign):
        self.hear(visitor)
        self.change(command)
        if is_sign:
            self._attend(visitor, lambda: self.attendance.sign(visitor, self.now))

    def rule(self, by, request):
        """A request to the tournament by the player in that seat, who is an organiser too."""
        pairing = Pairing(1, 1, PLAYERS, self.room.code)
        tournament, me = Tournament("t", "c", {}, 3, PLAYERS, pairings=(pairing,)), PLAYERS[by]
        command = {
            "withdraw": Withdraw(me, me),
            "remove": Withdraw(me, PLAYERS[1 - by]),
            "stop": Stop(me),
        }.get(request, Rule(me, (1, 1), {"kind": request, "winner": by}))
        [ending] = arbiter.decide(tournament, command, self.now).endings
        self.change(ending.end)

    def _referee(self):
        return Referee(self.room, self.position, self.now, self.attendance)

    def _commit(self, change):
        self._add(deciding.alerts_for(change._replace(looking=self.attendance.looking)))
        self.room = change.room
        self.position = played(change).position if played(change) else self.position
        self.attendance.follow(self.room, self.now)

    def _attend(self, visitor, update):
        before = self.attendance.present
        update()
        if (seat := visitor.seat) is not None and self.attendance.present[seat] > before[seat]:
            self._add(deciding.on_arrival(self.room, seat, self.now))
        self.change()

    def _look_away(self, visitor):
        if visitor.seat is not None:
            self.settling.append((self.clock.now + SETTLE, visitor.seat))

    def _add(self, alerts):
        for alert in alerts:
            key = PLAYERS.index(alert.player_id), alert.kind
            if key not in self.queue or self.queue[key][0].occasion != alert.occasion:
                self.queue[key] = alert, self.clock.now + alert.delay

    def _send(self, key, alert):
        if deciding.message_for(alert, self.room, self.attendance, key[0], self.now):
            self.alerts.append((*key, self.clock.awake))
            self.queue[key] = alert, None
        else:
            del self.queue[key]
