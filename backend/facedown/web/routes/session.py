"""Who a browser is. Only these routes set the cookie, so a program with a cookie jar never gets one."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from facedown.domain.errors import Refusal
from facedown.hosting.addresses import is_local
from facedown.protocol.requests import SignIn
from facedown.protocol.responses import Player, Session
from facedown.store import clubs, devices, transfers
from facedown.web.dependencies import Address, App, UserAgent, home_url
from facedown.web.routes.devices import redeem_secret
from facedown.web.routes.players import create_player
from facedown.web.state import AppState

router = APIRouter(prefix="/api/session")


@router.get("")
async def read_session(request: Request, response: Response, app: App) -> Session:
    """Renews the cookie too."""
    tokens = app.cookie.read(request)
    with suppress(Refusal):  # a banned player is told so in the answer
        await app.auth.by_cookie(request)  # notes that the device was seen
    return await _session(request, response, app, tokens)


@router.post("")
async def sign_in(
    body: SignIn, request: Request, response: Response, app: App, address: Address, user_agent: UserAgent
) -> Session:
    """The browser becomes that player. It keeps those that it was before, to switch back to."""
    app.cookie.check_origin(request)
    if len(body) != 1:
        raise Refusal("invalid", "Give one of `token`, `secret`, `player` and `name`.")
    tokens = app.cookie.read(request)
    known = await app.database.read(devices.by_tokens, tokens)
    held = {device.player.id: token for token, device in known.items()}
    if "token" in body:
        await app.auth.by_token(request, token := body["token"])
    elif "secret" in body:
        app.limits.players.spend(address)
        _, token = await app.database.write(redeem_secret, body["secret"], user_agent, held)
    elif "name" in body:
        token = (await create_player({"name": body["name"]}, app, address, user_agent))["token"]
    elif (token := held.get(body["player"], "")) == "":
        raise Refusal("not_found", "This browser has been signed out of that player.", "signed_out")
    return await _session(request, response, app, [token, *tokens])


async def _session(request: Request, response: Response, app: AppState, tokens: list[str]) -> Session:
    """Keeps the first token of each player, and drops those that have been signed out."""
    known = await app.database.read(devices.by_tokens, [token for token in tokens if token])
    kept: dict[str, tuple[str, Player]] = {}
    for token, device in known.items():
        kept.setdefault(device.player.id, (token, {"id": device.player.id, "name": device.player.name}))
    present = kept.pop(known[tokens[0]].player.id) if tokens[0] in known else None
    if any(tokens):
        former = [token for token, _ in kept.values()]
        app.cookie.write(request, response, [present[0] if present else "", *former])
    player = present[1] if present else None
    home = home_url(request, app.addresses)
    return {
        "player": player,
        "former": [each for _, each in kept.values()],
        "has_recovery": player is not None and await app.database.read(transfers.has_recovery, player["id"]),
        "has_clubs": player is not None and bool(await app.database.read(clubs.ids_of, player["id"])),
        "max_name_length": app.settings.max_name_length,
        "max_chat_length": app.settings.max_chat_length,
        "private": app.passphrase.is_set,
        "may_invite": await app.passphrase.may_invite(player["id"]) if player else not app.passphrase.is_set,
        "banned": tokens[0] in known and known[tokens[0]].banned,
        "home_url": home,
        "reach": "tunnel" if app.addresses.tunnel else "machine" if is_local(home) else "others",
        "version": request.app.version,
    }
