"""Who a browser is. Only these routes set the cookie, so a program with a cookie jar never gets one."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response

from facedown.domain.errors import Refusal
from facedown.players import transfers
from facedown.players.dependencies import TheAdmission
from facedown.players.extensions import PlayerExtensions
from facedown.protocol.requests import SignIn
from facedown.protocol.responses import Player, Session
from facedown.settings import Settings
from facedown.store import devices
from facedown.store.database import Database
from facedown.web.addresses import Addresses, is_local
from facedown.web.cookie import SessionCookie
from facedown.web.dependencies import Address, TheAuthenticator, TheCookie, TheDatabase, TheLimits, UserAgent
from facedown.web.features import service
from facedown.web.passphrase import Passphrase

router = APIRouter(prefix="/api/session")


@dataclass
class Sessions:
    database: Database
    cookie: SessionCookie
    addresses: Addresses
    passphrase: Passphrase
    settings: Settings
    extensions: PlayerExtensions
    build: str

    async def renew(self, request: Request, response: Response, tokens: list[str]) -> Session:
        """The cookie keeps the first token of each player, and drops those that have been signed out."""
        read, passphrase = self.database.read, self.passphrase
        known = await read(devices.by_tokens, [token for token in tokens if token])
        kept: dict[str, tuple[str, Player]] = {}
        for token, device in known.items():
            kept.setdefault(device.player.id, (token, {"id": device.player.id, "name": device.player.name}))
        present = kept.pop(known[tokens[0]].player.id) if tokens[0] in known else None
        if any(tokens):
            former = [token for token, _ in kept.values()]
            self.cookie.write(request, response, [present[0] if present else "", *former])
        player = present[1] if present else None
        home = self.addresses.home_url_for(request)
        flags: Any = {
            name: player is not None and await read(holds, player["id"])
            for name, holds in self.extensions.session_flags.items()
        }
        session: Session = {
            "player": player,
            "former": [each for _, each in kept.values()],
            "has_recovery": player is not None and await read(transfers.has_recovery, player["id"]),
            "max_name_length": self.settings.max_name_length,
            "max_chat_length": self.settings.max_chat_length,
            "private": passphrase.is_set,
            "may_invite": await passphrase.may_invite(player["id"]) if player else not passphrase.is_set,
            "banned": tokens[0] in known and known[tokens[0]].banned,
            "home_url": home,
            "reach": "tunnel" if self.addresses.tunnel else "machine" if is_local(home) else "others",
            "version": request.app.version,
            "build": self.build,
        }
        session.update(flags)
        return session


TheSessions = Annotated[Sessions, service(Sessions)]


@router.get("")
async def read_session(
    request: Request, response: Response, sessions: TheSessions, cookie: TheCookie, auth: TheAuthenticator
) -> Session:
    """Renews the cookie too."""
    tokens = cookie.read(request)
    with suppress(Refusal):  # a banned player is told so in the answer
        await auth.by_cookie(request)  # notes that the device was seen
    return await sessions.renew(request, response, tokens)


@router.post("")
async def sign_in(
    body: SignIn,
    request: Request,
    response: Response,
    address: Address,
    user_agent: UserAgent,
    sessions: TheSessions,
    admission: TheAdmission,
    auth: TheAuthenticator,
    cookie: TheCookie,
    database: TheDatabase,
    limits: TheLimits,
) -> Session:
    """The browser becomes that player. It keeps those that it was before, to switch back to."""
    cookie.check_origin(request)
    if len(body) != 1:
        raise Refusal("invalid", "Give one of `token`, `secret`, `player` and `name`.")
    tokens = cookie.read(request)
    known = await database.read(devices.by_tokens, tokens)
    held = {device.player.id: token for token, device in known.items()}
    if "token" in body:
        await auth.by_token(request, token := body["token"])
    elif "secret" in body:
        await transfers.check(database, body["secret"], partial(limits.players.spend, address))
        _, token = await database.write(transfers.redeem, body["secret"], user_agent, held, by_page=True)
    elif "name" in body:
        _, token = await admission.admit({"name": body["name"]}, address, user_agent)
    elif (token := held.get(body["player"], "")) == "":
        raise Refusal("not_found", "This browser has been signed out of that player.", "signed_out")
    return await sessions.renew(request, response, [token, *tokens])
