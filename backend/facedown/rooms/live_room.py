"""A room that this server has in memory. Every change to it is decided, committed, and only then told."""

import asyncio
import time
from collections.abc import Callable, Sequence

from facedown.domain.attendance import Attendance
from facedown.domain.errors import Refusal, no_such_room
from facedown.domain.events import (
    Change,
    ChatErased,
    ChatSent,
    DomainEvent,
    PositionShown,
    RoomReloaded,
    StepPlayed,
    step_events,
)
from facedown.domain.models import Receipt, Room
from facedown.domain.position import Position
from facedown.domain.referee import Command, Referee
from facedown.engine.types import SEATS, Viewer
from facedown.rooms.broadcast import Broadcaster
from facedown.rooms.deltas import RoomDelta
from facedown.rooms.loader import RoomLoader
from facedown.rooms.messages import read_history_message
from facedown.rooms.play_time import PlayTime
from facedown.rooms.presence import RoomPresence
from facedown.store.database import Database
from facedown.store.errors import Conflict
from facedown.web.connection import CloseCode


class LiveRoom:
    def __init__(
        self,
        room: Room,
        position: Position | None,
        *,
        presence: RoomPresence,
        broadcaster: Broadcaster,
        database: Database,
        loader: RoomLoader,
        play_time: PlayTime,
        on_change: Callable[["LiveRoom", Sequence[DomainEvent], bool], None],
    ) -> None:
        """`on_change` is told the events after each broadcast, and whether this server caused them."""
        self.room = room
        self.position = position
        self.presence = presence
        self.broadcaster = broadcaster
        self.used_at = time.monotonic()
        self.news_at = 0.0  # monotonic time of the last step or offer
        self.deleted = False
        self.stale = False  # whether the stored room may be ahead of this one
        self._database = database
        self._loader = loader
        self._play_time = play_time
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def attendance(self) -> Attendance:
        return self.presence.attendance

    @property
    def attendance_is_news(self) -> bool:
        """Whether who is present, or who has failed to come, calls for a change that is not stored yet."""
        return self.room.awaits_players and self.referee().overdue() is not None

    async def catch_up(self) -> None:
        """Stores what time and attendance have decided."""
        await self.change(lambda referee: None)

    async def greeting(self, viewer: Viewer, *, history: bool) -> list[bytes]:
        """What answers a `hello`, as the room stands at the call."""
        room = self.room
        messages = self.broadcaster.current_messages(room, self.position, viewer)
        if history:
            messages.insert(1, await self._database.read(read_history_message, room, viewer))
        return messages

    async def change(self, command: Command, receipt: Receipt | None = None) -> None:
        """Every move, offer and chat line comes this way, a bot's too.

        Raises Refusal, Unavailable, or Duplicate if the receipt is stored already.
        """
        async with self._lock:
            fresh = not self._database.bus.shared
            while True:
                if self.stale:
                    await self._reload()
                    fresh = True
                if self.deleted:
                    raise no_such_room()
                referee = self.referee()
                # Before the command, so that a move can't follow a time-out, nor an abort a first look.
                overdue = referee.overdue()
                try:
                    change = overdue or command(referee)
                except Refusal:
                    if fresh:
                        raise
                    change = None
                if change is None and not fresh:
                    self.stale = True  # the command may be valid after another server's change
                    continue
                if receipt and not overdue:
                    change = (change or referee.unchanged())._replace(receipt=receipt)
                if change is None or (await self._commit(change) and not overdue):
                    return

    async def _commit(self, change: Change) -> bool:
        """Returns False if the room was changed first: by another server, or along with something else."""
        try:
            await self._database.save(change._replace(looking=self.attendance.looking))
        except Conflict:
            self.stale = True
            return False
        except BaseException:
            self.stale = True  # a commit that seems to fail may have happened all the same
            raise
        self._apply(change.room, change.events, local=True)
        return True

    def referee(self) -> Referee:
        return Referee(self.room, self.position, self._play_time.now(), self.attendance)

    def suspect_stale(self) -> None:
        """Has the next change read the room again first, if there may be other servers."""
        self.stale |= self._database.bus.shared

    async def refresh(self) -> None:
        """Takes in what was changed elsewhere. Calls that pile up share one read."""
        self.stale = True
        await self.reload_if_stale()

    async def reload_if_stale(self) -> None:
        async with self._lock:
            if self.stale:
                await self._reload()

    async def refresh_if_behind(self) -> None:
        """Checks without the room's lock first, so that an arriving watcher holds up no move."""
        delta = await self._loader.load(self.room.code, self.room)
        known = self.room.revision + self.busy  # a change of our own may be committed, and not yet applied
        if self.stale or not delta or delta.room.revision > known or delta.remote != self.attendance.remote:
            await self.refresh()

    async def _reload(self) -> None:
        self.stale = False
        try:
            delta = await self._loader.load(self.room.code, self.room)
            events = _events_in(delta, self.room) if delta else []
        except BaseException:
            self.stale = True
            raise
        if delta is None:
            self.deleted = True
            for connection in self.presence.connections:
                connection.close(CloseCode.ROOM_GONE, "The room has expired, or was cancelled.")
            return
        self.attendance.follow_remote(delta.remote, self._play_time.now())
        self._apply(delta.room, events, local=False)

    def _apply(self, room: Room, events: Sequence[DomainEvent], *, local: bool) -> None:
        if (room.draw_offer, room.rematch_offer) != (self.room.draw_offer, self.room.rematch_offer):
            self.news_at = time.monotonic()
        self.room = room
        for event in events:
            if isinstance(event, StepPlayed):
                self.position, self.news_at = event.position, time.monotonic()
        self.broadcaster.broadcast(room, events)
        self._on_change(self, events, local)


def _events_in(delta: RoomDelta, known: Room) -> list[DomainEvent]:
    events: list[DomainEvent] = []
    before = known.match
    for step in delta.steps:
        match = delta.room.match
        assert match
        if step.version < match.version:  # its prompts have been answered since
            match = match._replace(version=step.version, waiting=(False, False), result=None)
        events += step_events(before, StepPlayed(match, step, Position.restored(delta.room, step.snapshot)))
        before = match
    for seat, was, now in zip(SEATS, known.seats, delta.room.seats, strict=True):
        if was and now and was.erasures != now.erasures:
            events.append(ChatErased(seat))
    if delta.room.showing and delta.room.showing != known.showing:
        events.append(PositionShown(delta.room.showing))
    return [*events, *map(ChatSent, delta.chat), RoomReloaded()]
