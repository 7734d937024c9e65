"""The life of any socket: a hello, then messages both ways until it closes."""

import asyncio
from contextlib import suppress
from typing import Any, Protocol

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from starlette.types import Message

from facedown.domain.encoding import encode
from facedown.domain.errors import Refusal, invalid
from facedown.protocol.client_messages import LONGEST_ID, ClientMessage, Hello, SubscriberMessage
from facedown.protocol.parsing import parse_json
from facedown.protocol.server_messages import AckMessage, ErrorMessage, PongMessage
from facedown.settings import Settings
from facedown.store.devices import Device
from facedown.web.auth import Authenticator
from facedown.web.connection import PING, PING_EXTENSION, CloseCode, Connection
from facedown.web.errors import ErrorReporter
from facedown.web.features import services_of
from facedown.web.rate_limits import RateLimits, address_of
from facedown.web.sign_outs import SignOuts

_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_PONG = encode(PongMessage(type="pong"))

_FLOOD_PAUSE = 0.001


class Subscription(Protocol):
    """What is particular to one kind of socket, such as a room's."""

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        """Subscribes until the connection closes. Returns the greeting, which is sent before the queue."""

    async def handle(self, connection: Connection, message: SubscriberMessage) -> None:
        """Returns once the message's effect is on disk."""

    async def hear(self) -> None:
        """For a ping or a pong, which show that the link is alive."""


class ListeningSubscription:
    """For a socket that only listens."""

    async def handle(self, connection: Connection, message: SubscriberMessage) -> None:
        if message["type"] != "looking":
            raise Refusal("invalid", "Send that on a room's socket.")
        connection.looking = message["value"]

    async def hear(self) -> None:
        pass


class SocketSession:
    def __init__(self, websocket: WebSocket, subscription: Subscription) -> None:
        self._websocket = websocket
        self._subscription = subscription
        services = services_of(websocket.scope)
        self._settings = services[Settings]
        self._limits = services[RateLimits]
        self._errors = services[ErrorReporter]
        self._auth = services[Authenticator]
        self._sign_outs = services[SignOuts]
        self._connection = Connection(self._settings.max_unread_bytes, address_of(websocket.scope))

    async def run(self) -> None:
        with suppress(WebSocketDisconnect, OSError):  # the client has gone
            await self._websocket.accept()
            try:
                with self._limits.socket_from(self._connection.address):
                    # In a task of its own, so that no message has to resume every middleware on its way.
                    await asyncio.create_task(self._converse(await self._subscribe()))
            except (WebSocketDisconnect, OSError):
                raise
            except Exception as error:
                retryable = self._report(error).code in ("unavailable", "rate_limited", "internal")
                self._connection.close(CloseCode.TRY_LATER if retryable else CloseCode.REFUSED)
                await self._send_all([])
            finally:
                self._connection.close(CloseCode.NORMAL)

    async def _subscribe(self) -> list[bytes]:
        try:
            async with asyncio.timeout(self._settings.hello_seconds):
                event = await self._websocket.receive()
        except TimeoutError:
            raise Refusal("invalid", "No `hello` came in time.") from None
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        hello = _validate(self._decode(event))
        if hello["type"] != "hello":
            raise Refusal("invalid", "The first message must be `hello`.")
        await self._sign_outs.sign_in(self._connection, self._authenticate(hello))
        self._websocket.scope["headers"].clear()  # not needed again, and an open socket would keep them
        self._connection.looking = hello.get("looking", True)
        return await self._subscription.open(self._connection, hello)

    async def _authenticate(self, hello: Hello) -> Device | None:
        """A `token` field overrides the cookie, even when it is null."""
        if "token" not in hello:
            return await self._auth.by_cookie(self._websocket)
        return None if hello["token"] is None else await self._auth.by_token(self._websocket, hello["token"])

    async def _converse(self, greeting: list[bytes]) -> None:
        sender = asyncio.create_task(self._send_all(greeting))
        try:
            while (event := await self._websocket.receive())["type"] == "websocket.receive":
                if self._connection.closed.done():
                    await sender
                    return
                await (self._subscription.hear() if PING_EXTENSION in event else self._answer(event))
            self._connection.lost = event.get("code") not in (CloseCode.NORMAL, CloseCode.GOING_AWAY)
        finally:
            sender.cancel()

    async def _send_all(self, messages: list[bytes]) -> None:
        """Sends these, then the queue, then the close frame. Only this task waits for a slow reader."""
        with suppress(WebSocketDisconnect, RuntimeError):  # uvicorn raises the second once it has closed
            while messages or (messages := await self._connection.take()):
                if (message := messages.pop(0)) is not PING:
                    await self._websocket.send({"type": "websocket.send", "text": message.decode()})
                elif PING_EXTENSION in self._websocket.scope.get("extensions", ()):
                    await self._websocket.send({"type": "websocket.send", PING_EXTENSION: True})
            await self._websocket.close(*self._connection.closed.result())

    async def _answer(self, event: Message) -> None:
        connection, message_id = self._connection, None
        try:
            try:
                value = self._decode(event)
                message_id = _id_in(value)
            finally:  # a malformed message counts too
                self._limits.messages.spend(connection.id)
            message = _validate(value)
            if message["type"] == "ping":
                await self._subscription.hear()
                connection.send(_PONG)
            elif message["type"] == "hello":
                raise Refusal("invalid", "This socket has said `hello` already.")
            else:
                await self._subscription.handle(connection, message)
                if message_id is not None:
                    connection.send(encode(AckMessage(type="ack", id=message_id)))
        except Exception as error:
            if self._report(error, message_id).code == "rate_limited":
                await self._slow_down()
            else:
                await asyncio.sleep(0)  # or a run of bad messages would keep other sockets waiting

    async def _slow_down(self) -> None:
        """Back-pressure: nothing more is read from the network while messages wait to be answered."""
        try:
            self._limits.floods.spend(self._connection.id)
        except Refusal:
            self._connection.close(CloseCode.TRY_LATER, "This socket sent too many messages.")
        await asyncio.sleep(_FLOOD_PAUSE)

    def _decode(self, event: Message) -> Any:
        if event.get("text") is None:
            raise Refusal("invalid", "Send JSON in text frames, not binary ones.")
        return parse_json(event["text"], self._settings.max_nesting)

    def _report(self, error: Exception, message_id: str | None = None) -> Refusal:
        refusal = self._errors.refusal_for(error)
        message = ErrorMessage(
            type="error",
            code=refusal.code,
            message=refusal.message,
            reason=refusal.reason,
            values=refusal.values,
        )
        if message_id is not None:
            message["id"] = message_id
        self._connection.send(encode(message))
        return refusal


def _validate(value: Any) -> ClientMessage:
    try:
        return _MESSAGE.validate_python(value)
    except ValidationError as error:
        raise invalid(error) from None


def _id_in(value: Any) -> str | None:
    """Read before the rest is checked, so that any error can carry it."""
    found = value.get("id") if isinstance(value, dict) else None
    return found if isinstance(found, str) and len(found) <= LONGEST_ID else None


def require_player(connection: Connection) -> str:
    if connection.player_id is None:
        raise Refusal("unauthorized", "This socket needs a player.")
    return connection.player_id
