"""People in real browsers: one Chromium, with a context for each of them."""

import os
import shutil
from functools import cache
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.profiles import Profile, Spares
from tests.support.seats import Guest

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# Chromium takes this name for 127.0.0.1, but not for a secure context: plain HTTP on a home network.
PLAIN_HOST = "facedown.test"

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"

SKIP_TO = """(number) => {
    const board = document.querySelector("[data-version]");
    if (board?.dataset.playing === "true") return board.click();
    return Number(board?.dataset.version) === number;
}"""

# Chromium's own toolbar, which is drawn for every context unseen, more than doubles the cost of one.
# This list replaces Playwright's, so it repeats those of that one that matter here.
_FEATURES_OFF = (
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,"
    "WebUIReloadButton,AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,SpareRendererForSitePerProcess"
)


def launch(playwright, program="chromium"):
    """That program of the system's, or the one that CHROMIUM names."""
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or shutil.which(program),
        args=[
            f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",
            # Fewer processes, and so fewer messages between them.
            "--in-process-gpu",
            "--enable-features=NetworkServiceInProcess2",
            f"--disable-features={_FEATURES_OFF}",
        ],
    )


class Browsers:
    """Opens pages, and keeps their script errors, policy violations and missing files in `faults`.

    Motion is reduced unless a test passes `reduced_motion="no-preference"`. Other keyword arguments
    to `open` are Playwright's for a context too.
    """

    def __init__(self, chromium, spares=None):
        self.chromium = chromium
        self._spares = spares or Spares()
        self._profiles = {}
        self._past_faults = []

    @property
    def pages(self):
        return [*self._profiles]

    @property
    def faults(self):
        return self._past_faults + [fault for each in self._profiles.values() for fault in each.faults]

    def open(self, url=None, device=DESKTOP, guest=None, cold=False, **options):
        """A page in a browser of its own, which is signed in as `guest` if one is given.

        The page's files may be in that browser's cache already, unless it is `cold`.
        """
        options = {"reduced_motion": "reduce", **device, **options}
        profile = (Profile if cold else self._spares.take)(self.chromium, options)
        page = profile.page
        self._profiles[page] = profile
        if guest:
            page.context.add_cookies([_signed_in(guest)])
        if url:
            page.goto(url)
        return page

    def sit(self, guest, code, device=DESKTOP, **options):
        """A seated guest's page, once it shows the match as it stands: what they have missed is skipped."""
        page = self.open(f"{guest.server.url}/r/{code}", device, guest, **options)
        expect(board(page)).to_be_visible()
        if board(page).get_attribute("data-playing") == "true":
            page.keyboard.press("Escape")
            expect(board(page)).to_have_attribute("data-playing", "false")
        return page

    def duel(self, server, game, device=DESKTOP, terms=None, **options):
        """The pages of Ada and Ben, in seat order, at a match that has just begun."""
        guests = [Guest(server, "Ada"), Guest(server, "Ben")]
        code = guests[0].create(game, **(terms or {}))
        guests[1].join(code)
        return [self.sit(guest, code, device, **options) for guest in guests]

    def close(self, *pages):
        """Those pages, or all."""
        for page in pages or self.pages:
            profile = self._profiles.pop(page)
            if profile.leave():
                self._spares.keep(profile)
            self._past_faults += profile.faults
            profile.faults.clear()


def _signed_in(guest):
    """The cookie that the server sets for that guest, without leaving it in the test's own client."""
    client = guest.server.http
    answer = client.post("/api/session", json={"token": guest.token}).raise_for_status()
    client.cookies.clear()
    (cookie,) = SimpleCookie(answer.headers["set-cookie"]).values()
    place = {"domain": urlsplit(guest.server.url).hostname, "path": cookie["path"]}
    return {"name": cookie.key, "value": cookie.value, "httpOnly": True, "sameSite": "Lax", **place}


def board(page):
    """It carries data-match, -version and -prompt, and data-over and -playing ("true" or "false")."""
    return page.locator("[data-version]")


def version(page):
    return int(board(page).get_attribute("data-version"))


def reach(page, number):
    """Waits until that version is on show, and nothing more is playing."""
    expect(page.locator(f'[data-version="{number}"][data-playing="false"]')).to_be_visible()


def skip_to(page, number):
    """As `reach`, but clicks the board to skip each pause: a trap has one even with reduced motion."""
    page.wait_for_function(SKIP_TO, arg=number, polling=20)


def is_over(page):
    return board(page).get_attribute("data-over") == "true"


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


@cache
def _axe():
    return AXE.read_text(encoding="utf-8")


def assert_accessible(page):
    """Fails if axe-core finds anything serious in what is on show."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((results) => results.violations)")
    serious = [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n\n".join(serious)
