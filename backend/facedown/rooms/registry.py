"""The rooms that this server has in memory. They are a cache: any can be read again from the database."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import suppress

from facedown.bus.topics import PLAYER, ROOM
from facedown.domain.attendance import Attendance
from facedown.domain.codes import room_code
from facedown.domain.errors import Refusal, no_such_room
from facedown.domain.events import Change, DomainEvent, StepPlayed
from facedown.domain.models import NOBODY, Presence, Room
from facedown.domain.position import Position
from facedown.domain.practice import PracticeStart
from facedown.domain.referee import Command, Referee
from facedown.engine.types import Seat
from facedown.logs import log
from facedown.rooms.bot_runner import BotRunner
from facedown.rooms.broadcast import Broadcaster
from facedown.rooms.clock_timers import ClockTimers
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.loader import RoomLoader
from facedown.rooms.play_time import PlayTime
from facedown.rooms.presence import RoomPresence
from facedown.runtime.tasks import Tasks
from facedown.store.database import Database
from facedown.store.errors import Conflict, Unavailable
from facedown.store.transaction import Transaction


class RoomRegistry:
    def __init__(
        self,
        database: Database,
        play_time: PlayTime,
        bots: BotRunner,
        tasks: Tasks,
        *,
        claim_after: float,
        build: str,
    ) -> None:
        self.steps_committed = 0
        # Told of a socket that stops looking or closes, and when its player was last active (monotonic).
        self.on_look_away: list[Callable[[LiveRoom, Seat, float], None]] = []
        # Told of a player who comes to a match that has not begun.
        self.on_arrival: list[Callable[[LiveRoom, Seat], None]] = []
        # Each may refuse a rematch in a room.
        self.rematch_checks: list[Callable[[Room], Awaitable[None]]] = []
        self._database = database
        self._play_time = play_time
        self._bots = bots
        self._tasks = tasks
        self._claim_after = claim_after
        self._build = build
        self._loader = RoomLoader(database)
        self._timers = ClockTimers(play_time, tasks)
        self._rooms: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Future[LiveRoom]] = {}
        self._changed_while_loading: set[str] = set()
        database.bus.listen(ROOM, self.refresh, self._refresh_all)
        database.bus.listen(PLAYER, self._refresh_rooms_of, None)

    def __len__(self) -> int:
        return len(self._rooms)

    def __iter__(self) -> Iterator[LiveRoom]:
        return iter(self._rooms.values())

    async def open(
        self, room: Room, idempotency_key: str | None = None, practice: PracticeStart | None = None
    ) -> LiveRoom:
        change = await self.opening(room, idempotency_key, practice)
        await self._database.save(change)
        position = next((event.position for event in change.events if isinstance(event, StepPlayed)), None)
        live = self._add(change.room, position, NOBODY)
        self._changed(live, change.events, True)
        return live

    async def opening(
        self, room: Room, idempotency_key: str | None, practice: PracticeStart | None = None
    ) -> Change:
        await self._play_time.store_idle()
        return Referee(room, None, self._play_time.now(), Attendance(room)).open(idempotency_key, practice)

    async def change_together(
        self, commands: Mapping[LiveRoom, Command], openings: Sequence[Change] = ()
    ) -> None:
        """Several rooms' changes in one commit. Raises as `LiveRoom.change` does."""
        stored = False
        while not stored:
            if any(live.deleted for live in commands):
                raise no_such_room()
            changes = [change for live, command in commands.items() if (change := command(live.referee()))]
            with suppress(Conflict):
                await self._database.write(Transaction.save, [*changes, *openings])
                stored = True
            for live in commands:
                await live.refresh()

    async def get(self, typed_code: str) -> LiveRoom:
        """As the database has it now. Raises Refusal or Unavailable."""
        code = room_code(typed_code)
        if code is None:
            raise no_such_room()
        live = self._rooms.get(code)
        if live is None:
            if code not in self._loading:
                self._loading[code] = asyncio.ensure_future(self._load(code))
            live = await asyncio.shield(self._loading[code])
        else:
            live.used_at = time.monotonic()
            await live.refresh_if_behind()  # even when alone: another server may just have started
        if live.deleted:
            raise no_such_room()
        return live

    def in_memory(self, code: str) -> LiveRoom | None:
        return self._rooms.get(code)

    def refresh(self, code: str) -> None:
        if live := self._rooms.get(code):
            live.stale = True
            self._tasks.spawn(live.reload_if_stale())
        elif code in self._loading:
            self._changed_while_loading.add(code)

    def _refresh_all(self) -> None:
        for code in [*self._rooms, *self._loading]:
            self.refresh(code)

    def _refresh_rooms_of(self, player_id: str) -> None:
        theirs = [live.room.code for live in self if live.room.seat_of(player_id) is not None]
        for code in [*theirs, *self._loading]:
            self.refresh(code)

    def schedule(self, live: LiveRoom, *, local: bool = False) -> None:
        """Sets the room's timer, starts its bot, and stores its attendance, as each is needed."""
        if live.attendance_is_news:
            self._tasks.spawn(live.catch_up())
        self._timers.schedule(live)
        self._bots.play_if_due(live, as_standby=not local and bool(self._database.bus.peers))

    def evict_idle(self, idle_seconds: float) -> int:
        since = time.monotonic() - idle_seconds
        idle = [
            code
            for code, live in self._rooms.items()
            if live.used_at < since
            and live.presence.is_empty
            and not (live.busy or code in self._bots.playing)
        ]
        for code in idle:
            del self._rooms[code]
            self._timers.cancel(code)
        return len(idle)

    def _changed(self, live: LiveRoom, events: Sequence[DomainEvent], local: bool) -> None:
        if local:
            self.steps_committed += [type(event) for event in events].count(StepPlayed)
        self.schedule(live, local=local)

    async def _load(self, code: str) -> LiveRoom:
        try:
            delta = await self._loader.load(code, None)
            if delta is None:
                raise no_such_room()
            position = delta.position()
            await self._play_time.store_idle()
        except (Refusal, Unavailable):
            raise
        except Exception:
            log.exception("a room can't be loaded", code_begins=code[:4])
            raise Refusal(
                "unavailable", "This room's stored match can't be read. Tell the host.", "match_unreadable"
            ) from None
        finally:
            del self._loading[code]
            changed = code in self._changed_while_loading
            self._changed_while_loading.discard(code)
        live = self._add(delta.room, position, delta.remote)
        self.schedule(live)
        if changed:
            self.refresh(code)
        return live

    def _add(self, room: Room, position: Position | None, remote: Presence) -> LiveRoom:
        attendance = Attendance(room, self._claim_after)
        attendance.resume(self._play_time.resumed_at)
        attendance.follow_remote(remote, self._play_time.now())
        presence = RoomPresence(attendance, self._database, self._tasks)
        live = self._rooms[room.code] = LiveRoom(
            room,
            position,
            presence=presence,
            broadcaster=Broadcaster(presence, self._play_time, self._build),
            database=self._database,
            loader=self._loader,
            play_time=self._play_time,
            on_change=self._changed,
        )
        return live
