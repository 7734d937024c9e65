"""Puts the routes together."""

from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from facedown.matches.refusal import Refusal, invalid_at
from facedown.web.answers import Problem
from facedown.web.gate import Gate
from facedown.web.problems import problem
from facedown.web.routes import games, health, matches, players, rooms
from facedown.web.routes.pages import page_or_file
from facedown.web.site import Site


def create_app(site: Site) -> ASGIApp:
    app = FastAPI(
        title="Facedown",
        version=version("facedown"),
        # FastAPI's pages of documentation load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={status: {"model": Problem} for status in ("4XX", 422, 503)},
    )
    app.state.site = site
    for routes in (health, games, players, rooms, matches):
        app.include_router(routes.router)
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=1)

    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return problem(site.refusal_for(refusal))

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> Response:
        raise error  # to the gate, in place of Starlette's 500

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return await refused(request, invalid_at(first["loc"][1:] or ("body",), first["msg"]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code != 404:
            response = problem(Refusal("invalid", f"{error.detail}."), error.status_code)
            response.headers.update(error.headers or {})
            return response
        path = request.scope["path"]
        for_page = path[1:] in site.page.assets or not path.startswith(("/api/", "/assets/", "/ws/"))
        if for_page and request.method in ("GET", "HEAD"):
            return await page_or_file(request, site)
        return await refused(request, Refusal("not_found", "There is no such route."))

    return Gate(site, app)
