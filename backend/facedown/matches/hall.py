"""The tables that this server has in memory. They are a cache: any can be read again from the database."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress

from facedown.games import GAMES
from facedown.logs import log
from facedown.matches.codes import room_code
from facedown.matches.position import Position
from facedown.matches.referee import Referee
from facedown.matches.refusal import Refusal, no_such_room
from facedown.matches.services import Services
from facedown.matches.table import Table
from facedown.store.errors import Unavailable
from facedown.store.values import NOBODY, Room


class Hall:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Future[Table]] = {}
        self._changed_while_loading: set[str] = set()

    async def open(self, room: Room) -> None:
        await self._wake()
        draft = Referee(room, None, self.services.time.now()).open()
        await self.services.database.save(draft.change)
        self._keep(Table(self.services, draft.change.room, draft.position, NOBODY), own_doing=True)

    async def table(self, typed_code: str) -> Table:
        """As the database has it now. Raises Refusal or Unavailable."""
        code = room_code(typed_code)
        if code is None:
            raise no_such_room()
        table = self.tables.get(code)
        if table is None:
            if code not in self._loading:
                self._loading[code] = asyncio.ensure_future(self._load(code))
            table = await asyncio.shield(self._loading[code])
        else:
            table.used_at = time.monotonic()
            await table.refresh()  # even when alone: another server may have started since the last beat
        if table.gone:
            raise no_such_room()
        return table

    def refresh(self, codes: Iterable[str]) -> None:
        for code in codes:
            if table := self.tables.get(code):
                self.services.spawn(table.refresh())
            elif code in self._loading:
                self._changed_while_loading.add(code)

    def refresh_all(self) -> None:
        self.refresh([*self.tables, *self._loading])

    def put_away_idle(self) -> int:
        idle = [code for code, table in self.tables.items() if table.is_idle()]
        for code in idle:
            self.tables.pop(code).attendant.stand_down()
        return len(idle)

    async def _wake(self) -> None:
        """An idle server stores no beats. Play time must run again before a clock starts."""
        if self.services.time.stopped and not self.tables:
            with suppress(Unavailable):
                await self.services.time.beat()

    async def _load(self, code: str) -> Table:
        try:
            news = await self.services.courier.fetch(code, None)
            if news is None:
                raise no_such_room()
            game = GAMES[news.room.game]
            position = Position.restored(game, news.steps[-1].snapshot) if news.room.match else None
            await self._wake()
        except (Refusal, Unavailable):
            raise
        except Exception:
            log.exception("a room can't be loaded", code_begins=code[:4])
            raise Refusal("unavailable", "This room's stored match can't be read. Tell the host.") from None
        finally:
            del self._loading[code]
            changed = code in self._changed_while_loading
            self._changed_while_loading.discard(code)
        table = self._keep(Table(self.services, news.room, position, news.elsewhere), own_doing=False)
        if changed:
            self.refresh([code])
        return table

    def _keep(self, table: Table, own_doing: bool) -> Table:
        self.tables[table.room.code] = table
        table.attendant.attend(own_doing=own_doing)
        return table
