"""The parts of a running server, and how a route asks for them."""

from collections import Counter
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from facedown.logs import log
from facedown.matches.hall import Hall
from facedown.matches.messages import ErrorCode
from facedown.matches.refusal import Refusal, unavailable
from facedown.matches.reviews import Reviews
from facedown.matches.services import Services
from facedown.settings import Settings
from facedown.store import players
from facedown.store.database import Database
from facedown.store.errors import Unavailable
from facedown.store.values import Player
from facedown.web.limits import Limits, address_of
from facedown.web.page import Page


class Site:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.page = Page()
        self.limits = Limits(settings)
        self.services = Services(settings, database, self.page.build)
        self.hall = Hall(self.services)
        self.reviews = Reviews(self.services)
        self.refusals: Counter[ErrorCode] = Counter()

    async def player(self, token: str) -> Player:
        player = await self.database.read(players.by_token, token)
        if player is None:
            raise Refusal("unauthorized", "This server does not know that token.")
        return player

    def home_url(self, request: Request) -> str:
        host = request.headers.get("host", "localhost")
        return self.settings.public_url or f"{request.scope['scheme']}://{host}{self.settings.prefix}/"

    def refusal_for(self, error: Exception) -> Refusal:
        """What the client is told, whatever went wrong."""
        if isinstance(error, Unavailable):
            error = unavailable()
        elif not isinstance(error, Refusal):
            log.error("a request failed", exc_info=error)
            error = Refusal("unavailable", "The server could not do that, and has logged why.")
        self.refusals[error.code] += 1
        return error


# All are async, since FastAPI would run a plain function in a thread.


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _caller_if_any(site: TheSite, bearer: _Bearer) -> Player | None:
    return await site.player(bearer.credentials) if bearer else None


CallerIfAny = Annotated[Player | None, Depends(_caller_if_any)]


async def _caller(player: CallerIfAny) -> Player:
    if player is None:
        raise Refusal("unauthorized", "This needs a player's token, as `Authorization: Bearer TOKEN`.")
    return player


async def _address(request: Request) -> str:
    return address_of(request.scope)


async def _home_url(request: Request, site: TheSite) -> str:
    return site.home_url(request)


Caller = Annotated[Player, Depends(_caller)]
Address = Annotated[str, Depends(_address)]
HomeUrl = Annotated[str, Depends(_home_url)]
