"""What a server does by itself: it beats, finds the rooms that are due, and clears up."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from facedown.logs import log
from facedown.matches import memory
from facedown.matches.hall import Hall
from facedown.matches.playtime import BEAT_EVERY
from facedown.matches.refusal import Refusal
from facedown.store import servers, upkeep
from facedown.store.errors import Unavailable
from facedown.store.feed import Feed

_RETRY_BROKEN = 600  # seconds before a room that could not be loaded is tried again
_ROOMS_AT_ONCE = 20  # deleted in one transaction, which steps must wait for
_BEATS_PER_ROUND = 5  # of all the tables


class Pulse:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._services = hall.services
        self._database = hall.services.database
        self._feed: Feed | None = None
        self._broken: dict[str, float] = {}
        self._beats = 0
        self._put_away = 0

    async def start(self) -> None:
        services, hall = self._services, self._hall
        await services.time.beat()
        await self._look_around()
        if services.notified:
            self._feed = Feed(self._database.engine, self._database.server_id, hall.refresh, hall.refresh_all)
        services.spawn(_every(BEAT_EVERY, self._beat))
        services.spawn(_every(services.settings.upkeep_every, self._delete_expired))

    async def stop(self) -> None:
        if self._feed:
            await self._feed.close()
        await self._services.stop_work()
        with suppress(Unavailable):
            await self._services.time.beat()
            await self._database.write(servers.leave, self._database.server_id)

    async def _beat(self) -> None:
        self._beats += 1
        if self._beats % _BEATS_PER_ROUND == 0:
            self._go_round()
        clocks_run = await self._look_around()
        # An idle server leaves the disk alone.
        if clocks_run or self._hall.tables or self._services.shared:
            await self._services.time.beat()

    async def _look_around(self) -> bool:
        services, hall = self._services, self._hall
        soon = services.time.now() + BEAT_EVERY
        outlook = await self._database.read(servers.outlook, self._database.server_id, soon)
        peers_changed, services.peers = outlook.peers != services.peers, outlook.peers
        # SQLite sends no notices, so servers that share it must ask.
        if peers_changed or (outlook.peers and not services.notified):
            hall.refresh_all()
        for code in outlook.due:
            if self._broken.get(code, 0) < time.monotonic():
                services.spawn(self._attend(code))
        return outlook.clocks_run

    async def _attend(self, code: str) -> None:
        try:
            (await self._hall.table(code)).attendant.attend(own_doing=False)
        except Refusal:
            self._broken[code] = time.monotonic() + _RETRY_BROKEN

    def _go_round(self) -> None:
        """Does again what the database refused, and forgets the rooms that nobody is in."""
        hall = self._hall
        self._put_away += hall.put_away_idle()
        for code, table in hall.tables.items():
            table.publish()
            if table.unsure:
                hall.refresh([code])
        if self._put_away > max(len(hall.tables), 50):
            self._put_away = 0
            memory.give_back()

    async def _delete_expired(self) -> None:
        settings = self._services.settings
        expired = upkeep.expiry(settings.keep_unjoined_days, settings.keep_matches_days)
        codes = await self._database.read(upkeep.expired_rooms, expired)
        for start in range(0, len(codes), _ROOMS_AT_ONCE):
            some = codes[start : start + _ROOMS_AT_ONCE]
            await self._database.write(upkeep.delete_rooms, some, expired)
            self._hall.refresh(some)
        await self._database.write(upkeep.delete_leftovers)
        if codes:
            log.info("deleted expired rooms", count=len(codes))


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await work()
        except Unavailable:
            pass  # the next round tries again
        except Exception:
            log.exception("the server's own work failed")
