"""Fetches the news of rooms. All who ask while it is away share its next trip to the database."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from facedown.store.errors import Unavailable
from facedown.store.news import News, Question, news_of
from facedown.store.values import Room
from facedown.store.writer import settle

if TYPE_CHECKING:
    from facedown.matches.services import Services

_ROOMS_AT_ONCE = 500

Errand = tuple[Question, asyncio.Future[News | None]]


class Courier:
    def __init__(self, services: "Services") -> None:
        self._services = services
        self._waiting: list[Errand] = []
        self._away: asyncio.Task[None] | None = None

    def fetch(self, code: str, known: Room | None) -> asyncio.Future[News | None]:
        """The answer is read after this call, and is None if there is no such room."""
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((Question(code, known), answer))
        self._away = self._away or asyncio.create_task(self._run())
        return answer

    async def _run(self) -> None:
        while self._waiting:
            errands, self._waiting = self._waiting[:_ROOMS_AT_ONCE], self._waiting[_ROOMS_AT_ONCE:]
            outcomes = await self._attempt([question for question, _ in errands])
            settle([answer for _, answer in errands], outcomes)
        self._away = None

    async def _attempt(self, questions: list[Question]) -> Sequence[News | Exception | None]:
        database = self._services.database
        server_id = database.server_id if self._services.shared else None
        try:
            return await database.read(news_of, questions, server_id)
        except Unavailable:
            return [Unavailable() for _ in questions]
        except Exception as error:
            if len(questions) > 1:  # one room is at fault, and must not sink the others
                return [(await self._attempt([question]))[0] for question in questions]
            return [error]
