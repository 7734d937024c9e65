"""The built page, read into memory at start, so that an upgrade on disk can't mix two builds."""

import gzip
import hashlib
import mimetypes
from functools import cached_property
from html import escape
from pathlib import Path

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
_PACKED_ALREADY = (".png", ".jpg", ".woff", ".woff2")


class Asset:
    def __init__(self, path: Path) -> None:
        self._suffix = path.suffix
        self._data = path.read_bytes()
        self._type = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "text/plain"
        # Vite puts a hash of the content in the name of all that it writes to assets/.
        self._caching = (
            "public, max-age=31536000, immutable" if path.is_relative_to(FOLDER / "assets") else "max-age=3600"
        )

    @cached_property
    def _gzipped(self) -> bytes:
        return gzip.compress(self._data)

    def response(self, accepted_encodings: str) -> Response:
        headers = {"cache-control": self._caching, "vary": "accept-encoding"}
        if "gzip" in accepted_encodings and self._suffix not in _PACKED_ALREADY:
            return Response(
                self._gzipped, media_type=self._type, headers=headers | {"content-encoding": "gzip"}
            )
        return Response(self._data, media_type=self._type, headers=headers)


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

    def html(self, language: str, *, base: str, home_url: str, title: str, description: str) -> str:
        """With the tags from which a chat app draws its preview of a link."""
        named = {"build": self.build, "description": description, "twitter:card": "summary_large_image"}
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
        return self._html[language].replace("<!--head-->", "\n".join(head), 1)
