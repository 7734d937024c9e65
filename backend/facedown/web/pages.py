"""The page, under each of its addresses, and its files."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from facedown.domain.errors import Refusal
from facedown.domain.names import badged, isolated
from facedown.store.errors import Unavailable
from facedown.web.addresses import Addresses
from facedown.web.cookie import SessionCookie
from facedown.web.languages import COOKIE, choose_language
from facedown.web.static import StaticPage

_PITCH = "Card games with secrets, for two. Send a link and play: no account needed."
_YEAR = 365 * 24 * 60 * 60


class Preview(NamedTuple):
    title: str = "Facedown"  # what a pasted link is shown as
    room: str | None = None  # as JSON, to save a newcomer's browser a round trip


def name_in_title(name: str, declared_bot: bool) -> str:
    return isolated(badged(name, declared_bot))


class Pages:
    def __init__(self, page: StaticPage, addresses: Addresses, cookie: SessionCookie, prefix: str) -> None:
        self.assets = page.assets
        self._page = page
        self._addresses = addresses
        self._cookie = cookie
        self._prefix = prefix
        self._previews: dict[tuple[str, ...], Callable[[str], Awaitable[Preview]]] = {}

    def add(self, route: str, preview: Callable[[str], Awaitable[Preview]], *subpage: str) -> None:
        """Serves the page at ROUTE/KEY/SUBPAGE. `preview` gets the key, and refuses an unknown one."""
        self._previews[route, *subpage] = preview

    async def page_or_file(self, request: Request) -> Response:
        path = request.scope["path"].removeprefix("/")
        if asset := self.assets.get(path):
            return await asset.response(request.headers.get("accept-encoding", ""))
        status, preview = 200, Preview()
        try:
            preview = await self._preview(path)
        except Unavailable:
            pass  # the page keeps trying by itself
        except Refusal as refusal:
            status = 404 if refusal.code == "not_found" else 200
        # Without a named sub-path, a relative base finds the home page under any.
        base = f"{self._prefix}/" if self._prefix else "../" * path.count("/") or "./"
        chosen = request.cookies.get(COOKIE)
        language = choose_language(self._page.languages, chosen, request.headers.get("accept-language", ""))
        html = self._page.html(
            language,
            route=path.partition("/")[0],
            base=base,
            home_url=self._addresses.home_url_for(request),
            title=preview.title,
            description=_PITCH,
            room=None if self._cookie.is_in(request) else preview.room,
        )
        response = HTMLResponse(html, status)
        if language == chosen:  # Safari keeps a script's cookie for only a week, but not so a server's
            response.set_cookie(COOKIE, language, max_age=_YEAR)
        return response

    async def _preview(self, path: str) -> Preview:
        match path.removesuffix("/").split("/"):
            case [""]:
                return Preview()
            case [route, key, *subpage] if preview := self._previews.get((route, *subpage)):
                return await preview(key)
        raise Refusal("not_found", "There is no such page.")
