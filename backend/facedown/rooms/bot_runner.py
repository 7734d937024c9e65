"""Plays the computer's turns. A bot is given what its seat was sent, and answers as a person would."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection

from facedown.domain import clocks
from facedown.domain.errors import Refusal
from facedown.domain.events import Change
from facedown.domain.models import Room
from facedown.domain.position import Position
from facedown.domain.practice import PracticeStart
from facedown.domain.referee import BOT_OVERDUE, Command, Referee
from facedown.engine.bots import REMEMBERED_MATCHES, AnyBot, Seen
from facedown.engine.types import Seat, other
from facedown.logs import log
from facedown.protocol.server_messages import HintMessage
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.play_time import PlayTime
from facedown.rooms.practice import next_start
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
        """The server that made it the bot's turn plays it. A standby does so only if that one is late."""
        if live.room.bot_is_due and live.room.code not in self.playing:
            self.playing.add(live.room.code)
            self._tasks.spawn(self._play(live, as_standby))

    async def hint(self, live: LiveRoom, seat: Seat) -> HintMessage:
        """What the review's judge would do, knowing only what that seat knows."""
        room, position = live.room, live.position
        if room.bot_seat is None:
            raise Refusal("illegal", "Hints are given only against the computer.")
        if not (room.match and position and position.prompts[seat]):
            raise Refusal("illegal", "You have no open prompt to be given a hint for.")
        options, view = (
            position.game.options_type.model_validate(room.options),
            from_json(position.views[seat]),
        )
        action = await self._workers.run(lambda: partial(position.game.hint, options, view, seat, Random()))
        return {"type": "hint", "prompt": room.match.prompt_id(seat), "action": action}

    async def observations(self, live: LiveRoom) -> list[Any]:
        """What the room's bot has noticed of its opponent. During play, that would give its plan away."""
        room, position, seat = live.room, live.position, live.room.bot_seat
        if not (room.match and room.match.result and position):
            raise Refusal(
                "forbidden", "The computer says what it noticed once the match is over.", "match_in_play"
            )
        if seat is None:
            return []
        bot = _bot_in(room, position, seat)
        return list(bot.observations(await self._seen(room, position, seat, bot))) if bot.observations else []

    async def _play(self, live: LiveRoom, as_standby: bool) -> None:
        try:
            revision = None
            while as_standby and revision != live.room.revision and live.room.bot_is_due:
                revision = live.room.revision
                await asyncio.sleep(BOT_OVERDUE / 2)
            while live.room.bot_is_due and live.position and not live.deleted:
                command = await self._decide(live.room, live.position)
                with suppress(Refusal):  # the match changed while the bot thought
                    await live.change(command)
        finally:
            self.playing.discard(live.room.code)

    async def _decide(self, room: Room, position: Position) -> Command:
        """The bot's command, once it has thought and paused."""
        game, match, seat = position.game, room.match, room.bot_seat
        assert match and seat is not None
        bot = _bot_in(room, position, seat)
        began = time.monotonic()
        pause, seconds = self._pause, self._search_seconds
        if room.clock and (left := clocks.left(match, self._play_time.now())):
            spare = min(left[seat] / _TURNS_TO_PLAN_FOR + room.clock.increment / 2, left[seat] / 2)
            pause, seconds = min(pause, spare), min(seconds, spare)

        command: Command
        if match.result:
            command = partial(_accept_rematch, seat, await next_start(self._database, room))
        elif room.draw_offer == other(seat):
            accepts = partial(game.accepts_draw, await self._seen(room, position, seat, bot))
            try:
                accepted = await self._workers.run(lambda: accepts)
            except Exception:
                log.exception("a bot failed, and declines the draw", match=match.id)
                accepted = False
            command = partial(_accept_draw, seat) if accepted else _decline_draw
        else:
            seen, prompt = (
                await self._seen(room, position, seat, bot),
                from_json(position.prompts[seat] or b""),
            )
            fallback = game.random_action(prompt, Random())
            try:
                action = await self._choose(bot, seen, prompt, seconds)
            except Exception:
                log.exception("a bot failed, and plays at random", match=match.id)
                action = fallback
            command = partial(_act, seat, match.prompt_id(seat), action, fallback)
        await asyncio.sleep(began + pause - time.monotonic())
        return command

    async def _seen(self, room: Room, position: Position, seat: Seat, bot: AnyBot) -> Seen[Any, Any, Any]:
        events, earlier = await self._database.read(_events_seen, room, bot.remembers)
        options, view = (
            position.game.options_type.model_validate(room.options),
            from_json(position.views[seat]),
        )
        return Seen(seat, options, view, events, earlier)

    async def _choose(self, bot: AnyBot, seen: Seen[Any, Any, Any], prompt: Any, seconds: float) -> Any:
        choose = partial(bot.choose, seen, prompt, Random())
        if not bot.searches:
            return choose(seconds)
        workers = self._workers
        return await workers.run(lambda: partial(choose, max(seconds * workers.share, _LEAST_SEARCH)))


def _bot_in(room: Room, position: Position, seat: Seat) -> AnyBot:
    occupant = room.seats[seat]
    assert occupant and occupant.bot
    return position.game.bots[occupant.bot]


def _events_seen(connection: Connection, room: Room, remembers: bool) -> tuple[list[Any], list[list[Any]]]:
    """The events of the room's match, and for a bot that remembers, those of its earlier matches."""
    assert room.match
    earlier = rooms.earlier_events(connection, room.code, room.match, REMEMBERED_MATCHES) if remembers else []
    return _parsed(rooms.events_of(connection, room.match)), [*map(_parsed, earlier)]


def _parsed(by_version: Iterable[str]) -> list[Any]:
    return [event for text in by_version for event in from_json(text)]


def _act(seat: Seat, prompt: str, action: Any, fallback: Any, referee: Referee) -> Change:
    try:
        return referee.act(seat, prompt, action)
    except Refusal as refusal:
        if refusal.code == "stale":
            raise
        log.error("a bot broke the rules, and plays at random")
        return referee.act(seat, prompt, fallback)


# `only_accept`, since an offer may have been taken back while the bot paused.


def _accept_rematch(seat: Seat, practice: PracticeStart | None, referee: Referee) -> Change | None:
    return referee.rematch(seat, only_accept=True, practice=practice)


def _accept_draw(seat: Seat, referee: Referee) -> Change | None:
    return referee.draw(seat, only_accept=True)


def _decline_draw(referee: Referee) -> Change | None:
    return referee.decline("draw")
