"""A computer player's turn. It is given what its seat was sent, and answers as a person would."""

import asyncio
import time
from functools import partial
from random import Random
from typing import Any

from pydantic_core import from_json

from facedown.engine.bots import Bot, Seen
from facedown.logs import log
from facedown.matches import clocks
from facedown.matches.position import Position
from facedown.matches.referee import Draft, Referee, Request, prompt_id
from facedown.matches.refusal import Refusal
from facedown.matches.services import Services
from facedown.store import rooms
from facedown.store.values import Room

_LEAST_SEARCH = 0.02
_TURNS_TO_PLAN_FOR = 40  # when sharing out the time on its clock


async def decide(services: Services, room: Room, position: Position) -> Request:
    """What the bot in seat 1 asks for, once it has thought and paused."""
    game, match, guest = position.game, room.match, room.seats[1]
    assert match and guest and guest.bot
    began = time.monotonic()
    pause, seconds = services.settings.bot_pause, services.settings.bot_seconds
    if room.clock and (left := clocks.left(match, services.time.now())):
        spare = min(left[1] / _TURNS_TO_PLAN_FOR + room.clock.increment / 2, left[1] / 2)
        pause, seconds = min(pause, spare), min(seconds, spare)

    request: Request
    if match.result:
        request = _accept_rematch
    else:
        by_version = await services.database.read(rooms.events_of, match)
        events = [event for step in by_version for event in step]
        seen = Seen(1, game.options_type.model_validate(room.options), from_json(position.views[1]), events)
        if room.draw_offer == 0:
            request = _accept_draw if game.accepts_draw(seen) else _decline_draw
        else:
            prompt = from_json(position.prompts[1] or b"")
            fallback = game.random_action(prompt, Random())
            try:
                action = await _choose(services, game.bots[guest.bot], seen, prompt, seconds)
            except Exception:
                log.exception("a bot failed, and plays at random", match=match.id)
                action = fallback
            request = partial(_act, prompt_id(match, 1), action, fallback)
    await asyncio.sleep(began + pause - time.monotonic())
    return request


async def _choose(
    services: Services,
    bot: Bot[Any, Any, Any, Any, Any],
    seen: Seen[Any, Any, Any],
    prompt: Any,
    seconds: float,
) -> Any:
    choose = partial(bot.choose, seen, prompt, Random())
    if not bot.searches:
        return choose(seconds)
    workers = services.workers
    return await workers.run(lambda: partial(choose, max(seconds * workers.share, _LEAST_SEARCH)))


def _act(prompt: str, action: Any, fallback: Any, referee: Referee) -> Draft:
    try:
        return referee.act(1, prompt, action)
    except Refusal as refusal:
        if refusal.code == "stale":
            raise
        log.error("a bot broke the rules, and plays at random")
        return referee.act(1, prompt, fallback)


# An offer may have been taken back while the bot paused. It then makes none of its own.


def _accept_rematch(referee: Referee) -> Draft | None:
    return referee.rematch(1) if referee.room.rematch_offer == 0 else None


def _accept_draw(referee: Referee) -> Draft | None:
    return referee.draw(1) if referee.room.draw_offer == 0 else None


def _decline_draw(referee: Referee) -> Draft | None:
    return referee.decline("draw")
