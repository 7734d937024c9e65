"""One socket's life: a hello, then messages until it closes."""

import asyncio
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from starlette.types import Message, Receive, Scope, Send

from facedown.matches.audience import Visitor
from facedown.matches.encoding import encode
from facedown.matches.messages import ErrorMessage, PongMessage
from facedown.matches.refusal import Refusal, invalid
from facedown.matches.table import Table
from facedown.web.limits import address_of
from facedown.web.outlet import EXTENSION, SocketOutlet
from facedown.web.parsing import parse_json, players_text
from facedown.web.requests import ClientMessage
from facedown.web.site import Site

_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_PONG = encode(PongMessage(type="pong"))

_REFUSED = 1008
_TRY_LATER = 1013
_FLOOD_PAUSE = 0.01


async def serve_socket(site: Site, code: str, scope: Scope, receive: Receive, send: Send) -> None:
    outlet: SocketOutlet = scope["extensions"][EXTENSION]
    await receive()
    with suppress(OSError):  # the client has gone
        await send({"type": "websocket.accept"})
        outlet.forget_handshake()
        try:
            with site.limits.socket_from(address_of(scope)):
                last = await _visit(site, code, outlet, receive)
        except Exception as error:
            refusal = _tell(site, outlet, error)
            last = {"code": _TRY_LATER if refusal.code in ("unavailable", "rate_limited") else _REFUSED}
        if not outlet.transport.is_closing():
            await send({"type": "websocket.close", "code": last["code"], "reason": last.get("reason")})


async def _visit(site: Site, code: str, outlet: SocketOutlet, receive: Receive) -> Message:
    """Returns the event that ended it."""
    try:
        async with asyncio.timeout(site.settings.hello_seconds):
            event = await receive()
    except TimeoutError:
        raise Refusal("invalid", "No `hello` came in time.") from None
    if event["type"] != "websocket.receive":
        return event
    hello = _read(site, event)
    if hello["type"] != "hello":
        raise Refusal("invalid", "The first message must be `hello`.")
    token = hello.get("token")
    visitor = Visitor(outlet, None if token is None else (await site.player(token)).id)
    table = await site.hall.table(code)
    await table.admit(visitor, hello.get("history", False))
    try:
        while (event := await receive())["type"] == "websocket.receive":
            try:
                site.limits.messages.spend(id(visitor))
                await _answer(site, table, visitor, _read(site, event))
            except Exception as error:
                _tell(site, outlet, error)
                # A flood is read slowly, and any run of errors lets other sockets have their turn.
                flood = isinstance(error, Refusal) and error.code == "rate_limited"
                await asyncio.sleep(_FLOOD_PAUSE if flood else 0)
        return event
    finally:
        site.limits.messages.forget(id(visitor))
        table.dismiss(visitor)


def _read(site: Site, event: Message) -> ClientMessage:
    if event.get("text") is None:
        raise Refusal("invalid", "Send JSON in text frames, not binary ones.")
    try:
        return _MESSAGE.validate_python(parse_json(event["text"], site.settings.max_nesting))
    except ValidationError as error:
        raise invalid(error) from None


async def _answer(site: Site, table: Table, visitor: Visitor, message: ClientMessage) -> None:
    seat = visitor.seat
    if message["type"] == "ping":
        visitor.outlet.push(_PONG)
    elif message["type"] == "hello":
        raise Refusal("invalid", "This socket has said `hello` already.")
    elif seat is None:
        raise Refusal("forbidden", "A watcher can't do that.")
    elif message["type"] == "act":
        await table.change(lambda referee: referee.act(seat, message["prompt"], message["action"]))
    elif message["type"] == "chat":
        text = players_text(message["text"], "chat line", site.settings.max_chat_length)
        site.limits.chat.spend(visitor.player_id)
        await table.change(lambda referee: referee.chat(seat, text))
    elif message["type"] == "decline":
        await table.change(lambda referee: referee.decline(message["offer"]))
    elif message["type"] == "resign":
        await table.change(lambda referee: referee.resign(seat))
    elif message["type"] == "draw":
        await table.change(lambda referee: referee.draw(seat))
    elif message["type"] == "rematch":
        await table.change(lambda referee: referee.rematch(seat))
    else:
        await table.claim(seat)


def _tell(site: Site, outlet: SocketOutlet, error: Exception) -> Refusal:
    refusal = site.refusal_for(error)
    outlet.push(encode(ErrorMessage(type="error", code=refusal.code, message=refusal.message)))
    return refusal
