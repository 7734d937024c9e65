"""A room that this server has in memory. Every change to it is decided, committed, and only then told."""

import asyncio
import time

from facedown.engine.types import Seat, other
from facedown.games import GAMES
from facedown.matches.attendant import Attendant
from facedown.matches.audience import Audience, Visitor, chat_message
from facedown.matches.encoding import encode
from facedown.matches.messages import HistoryMessage
from facedown.matches.position import Position
from facedown.matches.referee import Draft, Referee, Request, seat_of
from facedown.matches.refusal import Refusal, no_such_room
from facedown.matches.services import Services
from facedown.store import rooms, servers
from facedown.store.errors import Conflict
from facedown.store.values import NOBODY, Presence, Room

ROOM_GONE = 4404
REPLACED = 4409


class Table:
    def __init__(
        self, services: Services, room: Room, position: Position | None, elsewhere: Presence
    ) -> None:
        self.room = room
        self.position = position
        self.attendant = Attendant(services, self)
        self.audience = Audience(services.settings.claim_after, services.build)
        self.audience.elsewhere = elsewhere
        self.audience.tell_room(room)
        self.used_at = time.monotonic()
        self.gone = False
        self.unsure = False  # whether the database may hold more than this table knows
        self._published = NOBODY
        self._services = services
        self._lock = asyncio.Lock()
        self._publishing = False

    async def change(self, request: Request) -> None:
        """The way of every move, offer and chat line, a bot's too. Raises Refusal or Unavailable."""
        async with self._lock:
            fresh = not self._services.shared
            while True:
                if self.unsure:
                    await self._catch_up()
                    fresh = True
                if self.gone:
                    raise no_such_room()
                referee = Referee(self.room, self.position, self._services.time.now())
                # A clock that has run out comes first, so a move and a time-out never both count.
                time_out = referee.time_out()
                try:
                    draft = time_out or request(referee)
                except Refusal:
                    if fresh:
                        raise
                    draft = None
                if draft is None:
                    if fresh:
                        return
                    self.unsure = True  # another server may have made the request a good one
                    continue
                try:
                    await self._services.database.save(draft.change)
                except Conflict:
                    self.unsure = True
                    continue
                except BaseException:
                    self.unsure = True  # a commit that seems to fail may have happened all the same
                    raise
                self._adopt(draft)
                if not time_out:
                    return

    async def claim(self, seat: Seat) -> None:
        self.unsure |= self._services.shared  # the other player may just have come back, elsewhere
        await self.change(lambda referee: referee.claim(seat, self.audience.countdown(other(seat))))

    def _adopt(self, draft: Draft) -> None:
        before, room, step = self.room, draft.change.room, draft.change.step
        self.room = room
        if step and room.match and draft.position:
            self.position = draft.position
            self._services.steps += 1
            if step.version == 0:
                self.audience.tell_room(room)
                self.publish()  # a socket that was watching may hold a seat now
            self.audience.tell_state(room.match, draft.position, step.events, self._services.time.now())
            if room.match.result or room.draw_offer != before.draw_offer:
                self.audience.tell_room(room)
        elif draft.change.chat:
            self.audience.tell_chat(room, draft.change.chat)
        else:
            self.audience.tell_room(room)
        self.attendant.attend(own_doing=True)

    async def refresh(self) -> None:
        """Takes in what other servers did. Calls that pile up share one reading."""
        self.unsure = True
        async with self._lock:
            if self.unsure:
                await self._catch_up()

    async def _catch_up(self) -> None:
        self.unsure = False
        try:
            news = await self._services.courier.fetch(self.room.code, self.room)
            steps = news.steps if news else []
            positions = [Position.restored(GAMES[self.room.game], step.snapshot) for step in steps]
        except BaseException:
            self.unsure = True
            raise
        if news is None:
            self.gone = True
            for visitor in self.audience.visitors:
                visitor.outlet.hang_up(ROOM_GONE, "The room has expired.")
            return
        room = self.room = news.room
        self.audience.elsewhere = news.elsewhere
        if steps and steps[0].version == 0:
            self.audience.tell_room(room)
        for step, position in zip(steps, positions, strict=True):
            assert room.match
            match = room.match
            if step.version < match.version:  # its prompts have been answered since
                match = match._replace(version=step.version, waiting=(False, False), result=None)
            self.position = position
            self.audience.tell_state(match, position, step.events, self._services.time.now())
        for line in news.chat:
            self.audience.tell_chat(room, line)
        self.audience.tell_room(room)
        self.publish()
        self.attendant.attend(own_doing=False)

    async def admit(self, visitor: Visitor, with_history: bool) -> None:
        database = self._services.database
        async with self._lock:
            room, history = self.room, None
            if with_history:
                events = await database.read(rooms.events_of, room.match)
                chat = [chat_message(room, line) for line in await database.read(rooms.chat_lines, room)]
                history = HistoryMessage(type="history", events=events, chat=chat)
            self._make_room_for(visitor)
            self.audience.visitors.append(visitor)
            self.audience.tell_room(room, visitor)
            if history:
                visitor.outlet.push(encode(history))
            if room.match and self.position:
                self.audience.tell_state(room.match, self.position, "[]", self._services.time.now(), visitor)
        self.publish()

    def _make_room_for(self, visitor: Visitor) -> None:
        settings, seat = self._services.settings, seat_of(self.room, visitor.player_id)
        alike = [present for present in self.audience.visitors if present.seat == seat]
        if not settings.rate_limits:
            return
        if seat is None and len(alike) >= settings.watchers_per_room:
            raise Refusal("rate_limited", "This room has as many watchers as it can take.")
        if seat is not None and len(alike) >= settings.sockets_per_seat:
            self.audience.visitors.remove(alike[0])
            alike[0].outlet.hang_up(REPLACED, "This player has opened the room in too many places.")

    def dismiss(self, visitor: Visitor) -> None:
        self.used_at = time.monotonic()
        if visitor in self.audience.visitors:
            self.audience.visitors.remove(visitor)
            self.audience.tell_room(self.room)
            self.publish()

    def publish(self) -> None:
        """Lets other servers know who is here."""
        heeded = self._services.shared or self._published != NOBODY
        if heeded and not self._publishing and self._published != self.audience.here():
            self._publishing = True
            self._services.spawn(self._publish())

    async def _publish(self) -> None:
        database = self._services.database
        try:
            while (here := self.audience.here()) != self._published:
                await database.write(servers.publish, database.server_id, self.room.code, here)
                self._published = here
        finally:
            self._publishing = False

    def is_idle(self) -> bool:
        if self.audience.visitors or self._published != NOBODY:
            return False
        busy = self._lock.locked() or self.attendant.bot_at_work
        return not busy and time.monotonic() - self.used_at > self._services.settings.linger_seconds
