"""Takes the alerts that are due out of the queue, and sends those that are still true."""

import asyncio

from facedown.alerts import queue, subscriptions
from facedown.alerts.deciding import Alert, Message, message_for, message_without_room
from facedown.alerts.push import Answer, Push
from facedown.alerts.push_services import backoff
from facedown.alerts.queue import Delivery
from facedown.domain.errors import Refusal
from facedown.domain.origins import origin_of
from facedown.logs import log
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.runtime.tasks import Tasks
from facedown.store.database import Database

SEND_EVERY = 1.0

_MOST_AT_ONCE = 100
_MOST_ATTEMPTS = 30  # about a day's worth
_TIME_LIMIT = queue.CLAIM_SECONDS / 2  # so that no other server takes over an alert that is on its way


class AlertSender:
    def __init__(
        self, database: Database, push: Push, rooms: RoomRegistry, play_time: PlayTime, tasks: Tasks
    ) -> None:
        self._database = database
        self._push = push
        self._rooms = rooms
        self._play_time = play_time
        self._tasks = tasks
        self._under_way = 0

    async def send_due(self) -> None:
        now, free = self._play_time.now(), _MOST_AT_ONCE - self._under_way
        # Read first, so that an idle server leaves the disk alone.
        if free and await self._database.read(queue.any_due, now):
            for delivery in await self._database.write(queue.claim, now, free):
                self._under_way += 1
                self._tasks.spawn(self._deliver(delivery))

    async def _deliver(self, delivery: Delivery) -> None:
        try:
            answer = await self._attempt(delivery) if delivery.attempts <= _MOST_ATTEMPTS else None
            await self._settle(delivery, answer)
        finally:
            self._under_way -= 1

    async def _attempt(self, delivery: Delivery) -> Answer | None:
        """None if the alert is outdated, turned off, or for a service that is not allowed."""
        alert, subscription = delivery.alert, delivery.subscription
        try:
            async with asyncio.timeout(_TIME_LIMIT):
                message = await self._message(alert)
                if message and self._push.allows(subscription.endpoint):
                    return await self._push.send(subscription, alert, message)
                return None
        except TimeoutError:
            return Answer()

    async def _message(self, alert: Alert) -> Message | None:
        if alert.room_code is None:
            return message_without_room(alert, self._play_time.now())
        try:
            live = await self._rooms.get(alert.room_code)
        except Refusal:
            return None
        seat = live.room.seat_of(alert.player_id)
        if seat is None or not await self._database.read(queue.are_on, alert.room_code, seat):
            return None
        return message_for(alert, live.room, live.attendance, seat, self._play_time.now())

    async def _settle(self, delivery: Delivery, answer: Answer | None) -> None:
        write = self._database.write
        if answer is None:
            await write(queue.drop, delivery)
        elif answer.accepted:
            await write(queue.mark_sent, delivery)
        elif answer.gone:
            await write(subscriptions.remove, delivery.subscription)
        else:
            if delivery.attempts == 1 or not answer.retryable:
                service = origin_of(delivery.subscription.endpoint)  # the endpoint's path is a secret
                log.warning("a push service did not take an alert", service=service, status=answer.status)
            if answer.retryable:
                await write(queue.retry, delivery, backoff(delivery.attempts), answer.pause)
            else:
                await write(queue.drop, delivery)
