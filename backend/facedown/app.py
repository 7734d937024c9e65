"""Puts the features together as one ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from facedown.alerts import feature as alerts
from facedown.clubs import feature as clubs
from facedown.domain.errors import Refusal, invalid_at
from facedown.hosting import feature as hosting
from facedown.hosting.listening import Listening
from facedown.lessons import feature as lessons
from facedown.logs import log
from facedown.players import feature as players
from facedown.protocol.responses import Problem
from facedown.reviews import feature as reviews
from facedown.rooms import feature as rooms
from facedown.runtime.tasks import Tasks
from facedown.runtime.workers import Workers
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.drivers import file_of
from facedown.store.errors import Unavailable
from facedown.store.lock_file import hold_for_server
from facedown.store.startup import open_database
from facedown.web.errors import error_response
from facedown.web.features import Services, services_of
from facedown.web.middleware import HttpMiddleware, SubPathMiddleware
from facedown.web.pages import Pages
from facedown.web.socket_router import SocketRouter
from facedown.web.start import start_web

# Started in this order, so a feature may use the services of those above it.
FEATURES = [
    rooms.FEATURE,
    players.FEATURE,
    lessons.FEATURE,
    reviews.FEATURE,
    alerts.FEATURE,
    clubs.FEATURE,
    hosting.FEATURE,
]
HANDLERS = [feature.handlers for feature in FEATURES if feature.handlers]
LINK_READERS = [feature.links for feature in FEATURES if feature.links]


@asynccontextmanager
async def running(
    settings: Settings, engine: Engine, listening: Listening | None = None
) -> AsyncIterator[Services]:
    """All of a server but its sockets."""
    services = Services()
    services.link_readers += LINK_READERS
    async with services.on_stop as on_stop:
        on_stop.callback(log.info, "stopped")
        services.add(settings)
        if listening:
            services.add(listening)
        if file := file_of(engine.url):
            on_stop.enter_context(closing(hold_for_server(file)))
        database = services.add(Database(engine, HANDLERS))
        on_stop.push_async_callback(database.close)
        database.bus.start_receiving()
        workers = services.add(Workers(settings.worker_count, settings.bot_seconds + settings.worker_seconds))
        on_stop.push_async_callback(workers.close)
        tasks = services.add(Tasks(Unavailable))
        try:
            await start_web(services)
            for feature in FEATURES:
                await feature.start(services)
            yield services
        finally:
            await tasks.close()


def create_app(
    settings: Settings, engine: Engine | None = None, listening: Listening | None = None
) -> FastAPI:
    """Without an engine, it opens the settings' database as it starts."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with running(settings, engine or open_database(settings.database), listening) as services:
            yield {"facedown": services}

    app = FastAPI(
        title="Facedown",
        version=version("facedown"),
        lifespan=lifespan,
        # FastAPI's pages of documentation load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={status: {"model": Problem} for status in ("4XX", 422, 500, 503)},
        exception_handlers={RequestValidationError: _malformed, HTTPException: _unrouted},
    )
    for feature in FEATURES:
        for router in feature.routers:
            app.include_router(router)
    # The last one added sees a request first.
    app.add_middleware(GZipMiddleware, compresslevel=1)
    app.add_middleware(HttpMiddleware)
    app.add_middleware(
        SocketRouter, {path: each for feature in FEATURES for path, each in feature.sockets.items()}
    )
    if settings.prefix:
        app.add_middleware(SubPathMiddleware, prefix=settings.prefix)
    return app


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    raise invalid_at(first["loc"][1:] or ("body",), first["msg"])


async def _unrouted(request: Request, error: HTTPException) -> Response:
    if error.status_code != 404:
        response = error_response(Refusal("invalid", f"{error.detail}."), error.status_code)
        response.headers.update(error.headers or {})
        return response
    pages, path = services_of(request.scope)[Pages], request.scope["path"]
    for_page = path[1:] in pages.assets or not path.startswith(("/api/", "/assets/", "/ws/"))
    if for_page and request.method == "GET":
        return await pages.page_or_file(request)
    raise Refusal("not_found", "There is no such route.")
