"""What happens at a table without anyone's asking: a time-out, and a bot's turn."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from facedown.matches import bots, clocks
from facedown.matches.referee import BOT_OVERDUE, bot_is_due
from facedown.matches.refusal import Refusal
from facedown.matches.services import Services

if TYPE_CHECKING:
    from facedown.matches.table import Table


class Attendant:
    __slots__ = ("_alarm", "_services", "_table", "bot_at_work")

    def __init__(self, services: Services, table: "Table") -> None:
        self.bot_at_work = False
        self._services = services
        self._table = table
        self._alarm: asyncio.TimerHandle | None = None

    def attend(self, *, own_doing: bool) -> None:
        """Call it after any change. `own_doing` says that this server made it."""
        room = self._table.room
        self.stand_down()
        if (deadline := clocks.deadline(room.match)) is not None:
            delay = max(deadline - self._services.time.now(), 0.05)
            self._alarm = asyncio.get_running_loop().call_later(delay, self._ring)
        if not self.bot_at_work and bot_is_due(room):
            self.bot_at_work = True
            self._services.spawn(self._play_bot(yielding=not own_doing and bool(self._services.peers)))

    def stand_down(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _ring(self) -> None:
        self._services.spawn(self._check_clock())

    async def _check_clock(self) -> None:
        await self._table.change(lambda referee: None)
        self.attend(own_doing=False)  # play time may have stood still

    async def _play_bot(self, yielding: bool) -> None:
        table = self._table
        try:
            # The server that made it the bot's turn is likely at work on it. Step in only if nothing comes.
            revision = None
            while yielding and revision != table.room.revision and bot_is_due(table.room):
                revision = table.room.revision
                await asyncio.sleep(BOT_OVERDUE / 2)
            while bot_is_due(table.room) and table.position and not table.gone:
                request = await bots.decide(self._services, table.room, table.position)
                with suppress(Refusal):  # the match went on without it
                    await table.change(request)
        finally:
            self.bot_at_work = False
