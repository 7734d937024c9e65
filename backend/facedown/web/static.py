"""The built page, read into memory at start, so that an upgrade on disk can't mix two builds."""

import asyncio
import gzip
import hashlib
import mimetypes
import re
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path

import brotli
from starlette.responses import Response

from facedown.web.languages import DEFAULT

FOLDER = Path(__file__).parent / "page"

_NOT_BUILT = "<!doctype html><!--head--><p>The page has not been built: run scripts/start.py.</p>"
# Windows takes its table of types from the registry, where these are often wrong or missing.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
_COMPRESSED_ALREADY = (".png", ".jpg", ".woff", ".woff2")
# In order of preference. Browsers offer Brotli only over HTTPS and to localhost.
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=9),  # the best quality would keep the first visitor waiting
    "gzip": gzip.compress,
}
# The comments in which frontend/scripts/preloads.js lists each route's files.
_PRELOADS = re.compile(r"<!--preload /(?P<route>\w*) (?P<tags>.*?)-->")


def _accepted(accept_encoding: str) -> set[str]:
    offers = accept_encoding.lower().replace(" ", "").split(",")
    return {offer.partition(";")[0] for offer in offers if not re.search(r";q=0\.?0*$", offer)}


class Asset:
    def __init__(self, path: Path) -> None:
        self._encodings = [] if path.suffix in _COMPRESSED_ALREADY else list(_COMPRESSORS)
        self._compressed: dict[str, asyncio.Task[bytes]] = {}
        self._data = path.read_bytes()
        self._type = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "text/plain"
        # Vite puts a hash of the content in the name of all that it writes to assets/.
        self._caching = (
            "public, max-age=31536000, immutable"
            if path.is_relative_to(FOLDER / "assets")
            else "max-age=3600"
        )

    async def response(self, accept_encoding: str) -> Response:
        headers = {"cache-control": self._caching, "vary": "accept-encoding"}
        accepted = _accepted(accept_encoding)
        for encoding in self._encodings:
            if encoding in accepted:
                headers["content-encoding"] = encoding
                return Response(await self._compress(encoding), media_type=self._type, headers=headers)
        return Response(self._data, media_type=self._type, headers=headers)

    async def _compress(self, encoding: str) -> bytes:
        """Compresses once and caches the result. It uses a thread, since a large file would delay moves."""
        if encoding not in self._compressed:
            work = asyncio.to_thread(_COMPRESSORS[encoding], self._data)
            self._compressed[encoding] = asyncio.create_task(work)
        return await asyncio.shield(self._compressed[encoding])


class StaticPage:
    def __init__(self) -> None:
        # index.html, index.de.html and so on
        self._html = {DEFAULT: _NOT_BUILT} | {
            Path(path.stem).suffix[1:] or DEFAULT: path.read_text(encoding="utf-8")
            for path in FOLDER.glob("index*.html")
        }
        self.languages = self._html.keys()
        self.build = hashlib.sha256(self._html[DEFAULT].encode()).hexdigest()[:12]
        self.assets = {
            path.relative_to(FOLDER).as_posix(): Asset(path)
            for path in FOLDER.rglob("*")
            if path.is_file() and path.suffix != ".html"
        }

    def html(
        self,
        language: str,
        *,
        route: str,
        base: str,
        home_url: str,
        title: str,
        description: str,
        room: str | None,
    ) -> str:
        """The page's HTML, with the tags from which a chat app makes its preview of a link."""
        named = {"build": self.build, "description": description, "twitter:card": "summary_large_image"}
        if room:
            named["room"] = room
        preview = {
            "title": title,
            "description": description,
            "image": f"{home_url}preview.png",
            "type": "website",
        }
        head = [
            f'<base href="{escape(base)}">',
            f"<title>{escape(title)}</title>",
            *(f'<meta name="{name}" content="{escape(text)}">' for name, text in named.items()),
            *(f'<meta property="og:{name}" content="{escape(text)}">' for name, text in preview.items()),
        ]
        html = _PRELOADS.sub(
            lambda each: each["tags"] if each["route"] == route else "", self._html[language]
        )
        return html.replace("<!--head-->", "\n".join(head), 1)
