"""Requests and sockets that try again when they fail."""

import json
import logging
import re
import time
from collections.abc import Generator, Mapping
from contextlib import closing
from typing import Any
from uuid import uuid4

import httpx
from websockets.exceptions import WebSocketException

from facedown.client._socket import Socket
from facedown.client._types import FacedownError

log = logging.getLogger("facedown.client")
LINK = re.compile(r"(?P<server>.+)/[rc]/(?P<code>[^/?#]+)/?([?#].*)?")
TICK = {"type": "tick"}  # stands in for a message after a second of silence

_RETRYABLE = ("unavailable", "rate_limited")


def refusal_of(error: Mapping[str, Any]) -> FacedownError:
    return FacedownError(error["code"], error["message"], error["reason"], error["values"])


class Retries:
    """Exponential backoff, until failures have lasted `patience` seconds in a row."""

    def __init__(self, patience: float) -> None:
        self.patience = patience
        self.reset()

    def reset(self) -> None:
        self.since: float | None = None
        self.pause = 0.1

    def wait(self, error: FacedownError) -> None:
        if self.since is None:
            self.since = time.monotonic()
        if error.code not in _RETRYABLE or time.monotonic() - self.since >= self.patience:
            raise error
        log.warning("%s (trying again)", error)
        time.sleep(self.pause)
        self.pause = min(2 * self.pause, 5)


class Link:
    def __init__(self, server: str, token: str, *, patience: float = 300) -> None:
        if not server.startswith(("http://", "https://")):
            raise ValueError(f"A server's address starts with http:// or https://, unlike {server!r}.")
        link = LINK.fullmatch(server)
        self.server = (link["server"] if link else server).rstrip("/")
        self.token = token
        self.patience = patience

    def _request(self, method: str, route: str, body: object = None) -> Any:
        url = f"{self.server}/api/{route}"
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers["Idempotency-Key"] = uuid4().hex  # so that trying again never opens a second room
        retries = Retries(self.patience)
        while True:
            try:
                response = httpx.request(method, url, json=body, headers=headers, timeout=30)
            except httpx.TransportError as error:
                retries.wait(FacedownError("unavailable", f"Can't reach {self.server}: {error}"))
                continue
            try:
                answer: Any = None if response.status_code == 204 else response.json()
                if response.is_success:
                    return answer
                refusal = refusal_of(answer)
            except (ValueError, KeyError, TypeError):
                code = "unavailable" if response.is_server_error else "not_found"
                refusal = FacedownError(
                    code, f"{url} answered {response.status_code}, and not as Facedown does."
                )
            retries.wait(refusal)

    def _messages(self, path: str, retries: Retries) -> Generator[tuple[Socket, Any], None, None]:
        """Yields each message from the server, and reconnects whenever the socket is lost."""
        url = f"ws{self.server.removeprefix('http')}/ws/{path}"
        while True:
            try:
                with closing(Socket(url)) as socket:
                    socket.send(json.dumps({"type": "hello", "token": self.token}))
                    while True:
                        message = json.loads(text) if (text := socket.receive(1)) else TICK
                        if message["type"] not in ("error", "tick"):
                            retries.reset()
                        yield socket, message
            except (OSError, WebSocketException) as error:
                retries.wait(FacedownError("unavailable", f"Lost the connection to {self.server}: {error}"))
