"""The ASGI application: its routes, middleware, error handlers and lifespan."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from facedown.domain.errors import Refusal, invalid_at
from facedown.hosting.addresses import Listening
from facedown.logs import log
from facedown.protocol.responses import Problem
from facedown.settings import Settings
from facedown.store.startup import open_database
from facedown.web.dependencies import app_state
from facedown.web.errors import error_response
from facedown.web.middleware import HttpMiddleware, SubPathMiddleware
from facedown.web.routes import (
    alerts,
    club_sockets,
    clubs,
    devices,
    dossiers,
    games,
    health,
    lessons,
    matches,
    player_rooms,
    players,
    room_socket,
    rooms,
    session,
    tournaments,
)
from facedown.web.routes.pages import page_or_file
from facedown.web.state import AppState


def create_app(
    settings: Settings, engine: Engine | None = None, listening: Listening | None = None
) -> FastAPI:
    """Without an engine, it opens the settings' database as it starts."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, AppState]]:
        state = AppState(settings, engine or open_database(settings.database), listening)
        try:
            await state.start()
            yield {"facedown": state}
        finally:
            await state.stop()
            log.info("stopped")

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
    for routes in (
        room_socket,
        health,
        games,
        lessons,
        players,
        session,
        devices,
        alerts,
        player_rooms,
        dossiers,
        rooms,
        matches,
        clubs,
        club_sockets,
        tournaments,
    ):
        app.include_router(routes.router)
    # The last one added sees a request first.
    app.add_middleware(GZipMiddleware, compresslevel=1)
    app.add_middleware(HttpMiddleware)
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
    state, path = app_state(request.scope), request.scope["path"]
    for_page = path[1:] in state.page.assets or not path.startswith(("/api/", "/assets/", "/ws/"))
    if for_page and request.method in ("GET", "HEAD"):
        return await page_or_file(request, state)
    raise Refusal("not_found", "There is no such route.")
