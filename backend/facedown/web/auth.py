"""Finds whose device a request or a socket comes from."""

import time

from starlette.requests import HTTPConnection

from facedown.domain.errors import Refusal
from facedown.runtime.tasks import Tasks
from facedown.store import devices
from facedown.store.database import Database
from facedown.store.devices import Device
from facedown.web.cookie import SessionCookie

_TOUCH_EVERY = 600  # seconds between writes of when a device was last seen


class Authenticator:
    def __init__(self, database: Database, cookie: SessionCookie, tasks: Tasks) -> None:
        self._database = database
        self._cookie = cookie
        self._tasks = tasks

    async def by_token(self, request: HTTPConnection, token: str) -> Device:
        device = await self._find(request, token)
        if device is None:
            raise Refusal("unauthorized", "This server does not know that token.")
        return device

    async def by_cookie(self, request: HTTPConnection) -> Device | None:
        """A signed-out cookie counts as no cookie, so its browser can still watch."""
        token = self._cookie.read(request)[0]
        return await self._find(request, token) if token else None

    async def _find(self, request: HTTPConnection, token: str) -> Device | None:
        device = await self._database.read(devices.by_token, token)
        if device and device.banned:
            raise Refusal("forbidden", "The host has banned this player from the server.", "banned")
        if device and (device.user_agent is None or time.time() - device.last_seen > _TOUCH_EVERY):
            self._tasks.spawn(self._touch(device, request.headers.get("user-agent", "")))
        return device

    async def _touch(self, device: Device, user_agent: str) -> None:
        await self._database.write(devices.touch, device, user_agent)
