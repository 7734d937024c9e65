"""What a route may ask FastAPI for. All are async, since FastAPI would run a plain function in a thread."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.types import Scope

from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.hosting.addresses import Addresses
from facedown.store.devices import Device
from facedown.web.rate_limits import address_of
from facedown.web.state import AppState


def app_state(scope: Scope) -> AppState:
    state: AppState = scope["state"]["facedown"]
    return state


def home_url(request: Request, addresses: Addresses) -> str:
    return addresses.home_url(f"{request.scope['scheme']}://{request.headers.get('host', 'localhost')}")


async def _app(request: Request) -> AppState:
    return app_state(request.scope)


App = Annotated[AppState, Depends(_app)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _device_if_any(request: Request, app: App, bearer: _Bearer) -> Device | None:
    """A bearer token decides, even an empty one. Any other Authorization is some proxy's."""
    if bearer or request.headers.get("authorization", "").strip().lower() == "bearer":
        return await app.auth.by_token(request, bearer.credentials if bearer else "")
    return await app.auth.by_cookie(request)


_DeviceIfAny = Annotated[Device | None, Depends(_device_if_any)]


async def _device(device: _DeviceIfAny) -> Device:
    if device is None:
        raise Refusal("unauthorized", "This needs a player's token, as `Authorization: Bearer TOKEN`.")
    return device


CallerDevice = Annotated[Device, Depends(_device)]


async def _caller_if_any(device: _DeviceIfAny) -> Player | None:
    return device.player if device else None


async def _caller(device: CallerDevice) -> Player:
    return device.player


async def _user_agent(request: Request) -> str:
    return request.headers.get("user-agent", "")


async def _address(request: Request) -> str:
    return address_of(request.scope)


async def _home_url(request: Request, app: App) -> str:
    return home_url(request, app.addresses)


Caller = Annotated[Player, Depends(_caller)]
CallerIfAny = Annotated[Player | None, Depends(_caller_if_any)]
UserAgent = Annotated[str, Depends(_user_agent)]
Address = Annotated[str, Depends(_address)]
HomeUrl = Annotated[str, Depends(_home_url)]
