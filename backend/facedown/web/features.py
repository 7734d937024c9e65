"""What a feature gives the server, and how it finds the parts that it uses."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from typing import Any, NamedTuple, TypeVar

from fastapi import APIRouter, Depends
from sqlalchemy import Connection
from starlette.requests import HTTPConnection
from starlette.types import Scope

from facedown.store.transaction import Handlers

T = TypeVar("T")


class Services:
    """The parts of a running server, each found by its class."""

    def __init__(self) -> None:
        self.on_stop = AsyncExitStack()  # unwound once the background tasks have ended
        self.link_readers: list[LinkReader] = []  # the features'
        self._by_class: dict[type, Any] = {}

    def add(self, service: T) -> T:
        self._by_class[type(service)] = service
        return service

    def get(self, kind: type[T]) -> T | None:
        return self._by_class.get(kind)

    def __getitem__(self, kind: type[T]) -> T:
        service: T = self._by_class[kind]
        return service


class Link(NamedTuple):
    """A link behind which its players can say who they are."""

    path: str
    title: str
    players: dict[str, str]  # names, by id


LinkReader = Callable[[Connection], list[Link]]


class Feature(NamedTuple):
    routers: Sequence[APIRouter]
    start: Callable[[Services], Awaitable[None]]  # adds its services, listeners and background work
    handlers: Handlers | None = None
    sockets: Mapping[
        str, Callable[..., Any]
    ] = {}  # by path: makes a Subscription from Services and its {parts}
    counts: Callable[[Connection], dict[str, int]] | None = None  # for `facedown admin stats`
    links: LinkReader | None = None  # for `facedown admin links`


def services_of(scope: Scope) -> Services:
    services: Services = scope["state"]["facedown"]
    return services


def service(kind: type) -> Any:
    """A FastAPI dependency on one service, as in `Annotated[Database, service(Database)]`."""

    async def find(request: HTTPConnection) -> object:
        return services_of(request.scope)[kind]

    return Depends(find)
