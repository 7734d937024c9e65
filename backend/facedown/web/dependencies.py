"""What a route may ask FastAPI for. All are async, since FastAPI would run a plain function in a thread."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.types import Scope

from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.settings import Settings
from facedown.store import players
from facedown.store.database import Database
from facedown.web.rate_limits import address_of
from facedown.web.state import AppState


def app_state(scope: Scope) -> AppState:
    state: AppState = scope["state"]["facedown"]
    return state


def home_url(request: Request, settings: Settings) -> str:
    host = request.headers.get("host", "localhost")
    return settings.public_url or f"{request.scope['scheme']}://{host}{settings.prefix}/"


async def authenticate(database: Database, token: str) -> Player:
    player = await database.read(players.by_token, token)
    if player is None:
        raise Refusal("unauthorized", "This server does not know that token.")
    return player


async def _app(request: Request) -> AppState:
    return app_state(request.scope)


App = Annotated[AppState, Depends(_app)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _caller_if_any(app: App, bearer: _Bearer) -> Player | None:
    return await authenticate(app.database, bearer.credentials) if bearer else None


CallerIfAny = Annotated[Player | None, Depends(_caller_if_any)]


async def _caller(player: CallerIfAny) -> Player:
    if player is None:
        raise Refusal("unauthorized", "This needs a player's token, as `Authorization: Bearer TOKEN`.")
    return player


async def _address(request: Request) -> str:
    return address_of(request.scope)


async def _home_url(request: Request, app: App) -> str:
    return home_url(request, app.settings)


Caller = Annotated[Player, Depends(_caller)]
Address = Annotated[str, Depends(_address)]
HomeUrl = Annotated[str, Depends(_home_url)]
