"""Plays the computer's turns. A bot is given what its seat was sent, and answers as a person would."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from pydantic_core import from_json

from facedown.domain import clocks
from facedown.domain.errors import Refusal
from facedown.domain.events import Change
from facedown.domain.models import Match, Room
from facedown.domain.position import Position
from facedown.domain.referee import BOT_OVERDUE, Command, Referee
from facedown.engine.bots import REMEMBERED_MATCHES, Bot, Seen
from facedown.logs import log
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.play_time import PlayTime
from facedown.runtime.tasks import Tasks
from facedown.runtime.workers import Workers
from facedown.store import rooms
from facedown.store.database import Database

_LEAST_SEARCH = 0.02
_TURNS_TO_PLAN_FOR = 40  # when sharing out the time on its clock


class BotRunner:
    def __init__(
        self,
        database: Database,
        workers: Workers,
        play_time: PlayTime,
        tasks: Tasks,
        *,
        pause: float,
        search_seconds: float,
    ) -> None:
        self.playing: set[str] = set()  # the codes of rooms
        self._database = database
        self._workers = workers
        self._play_time = play_time
        self._tasks = tasks
        self._pause = pause
        self._search_seconds = search_seconds

    def play_if_due(self, live: LiveRoom, *, as_standby: bool) -> None:
        """A standby steps in only if another server, which made it the bot's turn, does not play it."""
        if live.room.bot_is_due and live.room.code not in self.playing:
            self.playing.add(live.room.code)
            self._tasks.spawn(self._play(live, as_standby))

    async def _play(self, live: LiveRoom, as_standby: bool) -> None:
        try:
            revision = None
            while as_standby and revision != live.room.revision and live.room.bot_is_due:
                revision = live.room.revision
                await asyncio.sleep(BOT_OVERDUE / 2)
            while live.room.bot_is_due and live.position and not live.deleted:
                command = await self._decide(live.room, live.position)
                with suppress(Refusal):  # the match went on without it
                    await live.change(command)
        finally:
            self.playing.discard(live.room.code)

    async def _decide(self, room: Room, position: Position) -> Command:
        """What the bot in seat 1 asks for, once it has thought and paused."""
        game, match, guest = position.game, room.match, room.seats[1]
        assert match and guest and guest.bot
        began = time.monotonic()
        pause, seconds = self._pause, self._search_seconds
        if room.clock and (left := clocks.left(match, self._play_time.now())):
            spare = min(left[1] / _TURNS_TO_PLAN_FOR + room.clock.increment / 2, left[1] / 2)
            pause, seconds = min(pause, spare), min(seconds, spare)

        command: Command
        if match.result:
            command = _accept_rematch
        elif room.draw_offer == 0:
            accepts = partial(game.accepts_draw, await self._seen(room, match, position))
            try:
                command = _accept_draw if await self._workers.run(lambda: accepts) else _decline_draw
            except Exception:
                log.exception("a bot failed, and declines the draw", match=match.id)
                command = _decline_draw
        else:
            seen, prompt = await self._seen(room, match, position), from_json(position.prompts[1] or b"")
            fallback = game.random_action(prompt, Random())
            try:
                action = await self._choose(game.bots[guest.bot], seen, prompt, seconds)
            except Exception:
                log.exception("a bot failed, and plays at random", match=match.id)
                action = fallback
            command = partial(_act, match.prompt_id(1), action, fallback)
        await asyncio.sleep(began + pause - time.monotonic())
        return command

    async def _seen(self, room: Room, match: Match, position: Position) -> Seen[Any, Any, Any]:
        by_version = await self._database.read(rooms.events_of, match)
        guest, earlier = room.seats[1], []
        if guest and guest.bot and position.game.bots[guest.bot].observations:
            earlier = await self._database.read(rooms.earlier_events, room.code, match, REMEMBERED_MATCHES)
        options = position.game.options_type.model_validate(room.options)
        return Seen(1, options, from_json(position.views[1]), _parsed(by_version), [*map(_parsed, earlier)])

    async def _choose(
        self, bot: Bot[Any, Any, Any, Any, Any], seen: Seen[Any, Any, Any], prompt: Any, seconds: float
    ) -> Any:
        choose = partial(bot.choose, seen, prompt, Random())
        if not bot.searches:
            return choose(seconds)
        workers = self._workers
        return await workers.run(lambda: partial(choose, max(seconds * workers.share, _LEAST_SEARCH)))


def _parsed(by_version: Iterable[str]) -> list[Any]:
    return [event for text in by_version for event in from_json(text)]


def _act(prompt: str, action: Any, fallback: Any, referee: Referee) -> Change:
    try:
        return referee.act(1, prompt, action)
    except Refusal as refusal:
        if refusal.code == "stale":
            raise
        log.error("a bot broke the rules, and plays at random")
        return referee.act(1, prompt, fallback)


# An offer may have been taken back while the bot paused. It then makes none of its own.


def _accept_rematch(referee: Referee) -> Change | None:
    return referee.rematch(1) if referee.room.rematch_offer == 0 else None


def _accept_draw(referee: Referee) -> Change | None:
    return referee.draw(1) if referee.room.draw_offer == 0 else None


def _decline_draw(referee: Referee) -> Change | None:
    return referee.decline("draw")
