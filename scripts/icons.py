"""Draws the page's icons, and the picture that previews a link, from the page's own art."""

import base64
import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

FRONTEND = Path(__file__).parent.parent / "frontend"
PUBLIC = FRONTEND / "public"
ART = (FRONTEND / "src/table/art.svg").read_text(encoding="utf-8")
FONT = FRONTEND / "node_modules/@fontsource/jost/files/jost-latin-500-normal.woff2"

# A badge, so that the tab's icon changes in shape as well as in colour.
YOUR_TURN = (
    '<circle cx="50" cy="22" r="20" fill="#d92b1f" stroke="#fff" stroke-width="3"/>'
    '<path d="M50 11v13M50 32.5v.1" stroke="#fff" stroke-width="6" stroke-linecap="round"/>'
)


def tab_icon(extra: str = "") -> str:
    (mark,) = re.findall(r'<symbol id="mark"[^>]*>(.*?)</symbol>', ART)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72">{mark}{extra}</svg>\n'


def sheet(body: str) -> str:
    font = base64.b64encode(FONT.read_bytes()).decode()
    return f"""<!doctype html><style>
      @font-face {{ font-family: Jost; src: url(data:font/woff2;base64,{font}) }}
      body {{ display: grid; place-content: center; justify-items: center; height: 100vh; margin: 0;
        background: repeating-conic-gradient(from 3deg, #182862 0 6deg, #101a45 0 12deg);
        color: #efbd4f; font: 32px Jost }}
      p {{ margin: 16px 0 0; color: #f8efd9; letter-spacing: 0.22em; text-transform: uppercase }}
    </style><div hidden>{ART}</div>{body}"""


def app_icon() -> str:
    """Its mark stays within the circle that a launcher may crop it to."""
    return sheet('<svg style="width: 68vw; height: 68vw"><use href="#mark"/></svg>')


def preview() -> str:
    cards = "".join(
        f'<svg width="135" height="204" style="transform: rotate({place * 11}deg);'
        f' transform-origin: 50% 260%; grid-area: 1 / 1"><use href="#card-back"/></svg>'
        for place in range(-2, 3)
    )
    return sheet(
        '<div style="position: fixed; inset: 18px; border: 6px double #a9741f"></div>'
        f'<div style="display: grid; margin-bottom: 76px">{cards}</div>'
        '<svg width="790" height="100"><use href="#wordmark"/></svg>'
        "<p>Two players · one deck · no mercy</p>"
    )


def main() -> None:
    (PUBLIC / "icon.svg").write_text(tab_icon(), encoding="utf-8")
    (PUBLIC / "icon-turn.svg").write_text(tab_icon(YOUR_TURN), encoding="utf-8")
    pictures = [
        ("icon-192.png", app_icon(), 192, 192),
        ("icon-512.png", app_icon(), 512, 512),
        ("preview.png", preview(), 1200, 630),
    ]
    with sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, html, width, height in pictures:
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(html)
            page.screenshot(path=PUBLIC / name)


if __name__ == "__main__":
    main()
