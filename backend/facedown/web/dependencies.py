"""What a route may ask FastAPI for. All are async, since FastAPI would run a plain function in a thread."""

from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.devices import Device
from facedown.web.addresses import Addresses
from facedown.web.auth import Authenticator
from facedown.web.cookie import SessionCookie
from facedown.web.features import service, services_of
from facedown.web.passphrase import Passphrase
from facedown.web.rate_limits import RateLimits, address_of

TheAddresses = Annotated[Addresses, service(Addresses)]
TheAuthenticator = Annotated[Authenticator, service(Authenticator)]
TheCookie = Annotated[SessionCookie, service(SessionCookie)]
TheDatabase = Annotated[Database, service(Database)]
TheLimits = Annotated[RateLimits, service(RateLimits)]
ThePassphrase = Annotated[Passphrase, service(Passphrase)]
TheSettings = Annotated[Settings, service(Settings)]

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _device_if_any(request: Request, bearer: _Bearer) -> Device | None:
    """A bearer token decides, even an empty one. Any other Authorization header is meant for a proxy."""
    auth = services_of(request.scope)[Authenticator]
    if bearer or request.headers.get("authorization", "").strip().lower() == "bearer":
        return await auth.by_token(request, bearer.credentials if bearer else "")
    return await auth.by_cookie(request)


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


async def _home_url(request: Request) -> str:
    return services_of(request.scope)[Addresses].home_url_for(request)


Caller = Annotated[Player, Depends(_caller)]
CallerIfAny = Annotated[Player | None, Depends(_caller_if_any)]
UserAgent = Annotated[str, Depends(_user_agent)]
Address = Annotated[str, Depends(_address)]
HomeUrl = Annotated[str, Depends(_home_url)]
IdempotencyKey = Annotated[str | None, Header(min_length=1, max_length=255)]
