"""Sends one alert by Web Push (RFC 8030). Its libraries and its key are loaded when first needed."""

import asyncio
import math
import time
from collections.abc import Collection
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from facedown.alerts.deciding import KEEP_SECONDS, Alert, Message
from facedown.alerts.push_services import is_allowed, pause_asked, takes_topics
from facedown.alerts.subscriptions import PushSubscription
from facedown.domain.encoding import encode
from facedown.store import site_values
from facedown.store.database import Database

if TYPE_CHECKING:
    from facedown.alerts.push_client import PushClient


class Answer(NamedTuple):
    status: int | None = None  # None if the service gave none
    pause: float = 0  # the seconds for which it asked to be left alone

    @property
    def accepted(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    @property
    def gone(self) -> bool:
        return self.status in (404, 410)

    @property
    def retryable(self) -> bool:
        """Microsoft's service throttles with 406."""
        return self.status is None or self.status in (406, 408, 429) or self.status >= 500


class Push:
    def __init__(self, database: Database, listed_origins: Collection[str]) -> None:
        self._database = database
        self._listed_origins = listed_origins
        self._client: PushClient | None = None
        self._loading = asyncio.Lock()

    def allows(self, endpoint: str) -> bool:
        return is_allowed(endpoint, self._listed_origins)

    async def client(self) -> "PushClient":
        async with self._loading:
            if self._client is None:
                # In a thread, since the imports and the certificates would hold up every move.
                module = await asyncio.to_thread(import_module, "facedown.alerts.push_client")
                key = await self._database.write(site_values.set_once, "vapid_key", module.new_vapid_key())
                self._client = await asyncio.to_thread(module.PushClient, key)
            return self._client

    async def send(self, subscription: PushSubscription, alert: Alert, message: Message) -> Answer:
        url = subscription.home_url + alert.path
        payload = encode({"kind": alert.kind, "url": url, "path": alert.path, **message.details})
        client = await self.client()
        ttl = min(max(math.ceil(message.seconds), 1), KEEP_SECONDS)
        topic = alert.path if takes_topics(subscription.endpoint) else None
        response = await client.post(subscription, payload, topic=topic, ttl=ttl, urgent=message.urgent)
        if response is None:
            return Answer()
        return Answer(response.status_code, pause_asked(response.headers.get("retry-after", ""), time.time()))

    async def close(self) -> None:
        if self._client:
            await self._client.close()
