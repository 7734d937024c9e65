"""Browser profiles that are wiped and used again: a page loads twice as fast in a warm one."""

import re
from contextlib import ExitStack
from urllib.parse import urlsplit

from tests.support.server import PATIENCE

# What Chromium itself logs when a test stops a server or cuts a line, or when the API says no.
_NETWORK_NOISE = re.compile(r"net::ERR_|WebSocket connection to|responded with a status of")

# Playwright's methods whose effects a wipe does not undo. A profile that a test calls one on is not kept.
# A file that a route has made up stays in the cache.
_LASTING = re.compile(r"down|emulate_|expose_|grant_|new_|once|route|set_(?!viewport)")


class Profile:
    """A context with one page. `faults` has its script errors, policy violations and missing files."""

    def __init__(self, chromium, options):
        self.chromium, self.options = chromium, options
        self.faults = []
        context = chromium.new_context(**options)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("console", self._note_console)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack or fault.error.message))
        context.on("response", self._note_response)
        self.page = page = context.new_page()
        page.on("framenavigated", self._note_origin)

        self._devtools = context.new_cdp_session(page)
        self._origins, self._undo = set(), ExitStack()
        self._is_reusable = "storage_state" not in options
        for target in (context, page):
            self._undo_on_leaving(target)
        for target in (context, page, page.mouse, page.keyboard):
            self._discard_after(target, filter(_LASTING.match, dir(target)))
        self._discard_after(page.clock, [name for name in dir(page.clock) if not name.startswith("_")])

    def leave(self):
        """Leaves the page that is on show. Returns whether the profile can be used again."""
        if not self._is_reusable or self.page.is_closed():
            self.page.context.close()
            return False
        self._undo.close()
        self.page.goto("about:blank")
        return True

    def wipe(self):
        """Only the caches of files and of compiled scripts are kept."""
        while self._origins:
            everything = {"origin": self._origins.pop(), "storageTypes": "all"}
            self._devtools.send("Storage.clearDataForOrigin", everything)
        self._devtools.send("Page.resetNavigationHistory")
        self.page.context.clear_cookies()
        if self.page.viewport_size != self.options["viewport"]:
            self.page.set_viewport_size(self.options["viewport"])
        self.page.mouse.move(-1, -1)

    def _undo_on_leaving(self, target):
        def on(event, listener, add=target.on):
            add(event, listener)
            self._undo.callback(target.remove_listener, event, listener)

        def add_init_script(*arguments, add=target.add_init_script, **options):
            self._undo.enter_context(add(*arguments, **options))

        target.on, target.add_init_script = on, add_init_script

    def _discard_after(self, target, names):
        def noting(method):
            def call(*arguments, **options):
                self._is_reusable = False
                return method(*arguments, **options)

            return call

        for name in names:
            setattr(target, name, noting(getattr(target, name)))

    def _note_origin(self, frame):
        if (url := urlsplit(frame.url)).scheme in ("http", "https"):
            self._origins.add(f"{url.scheme}://{url.netloc}")

    def _note_console(self, message):
        if message.type == "error" and not _NETWORK_NOISE.search(message.text):
            self.faults.append(message.text)

    def _note_response(self, response):
        if response.status == 404 and response.request.resource_type not in ("document", "fetch"):
            self.faults.append(f"{response.url} is missing")


class Spares:
    """The profiles that tests have finished with."""

    MOST = 10

    def __init__(self):
        self._profiles = []

    def take(self, chromium, options):
        for profile in reversed(self._profiles):
            if (profile.chromium, profile.options) == (chromium, options):
                self._profiles.remove(profile)
                profile.wipe()
                return profile
        return Profile(chromium, options)

    def keep(self, profile):
        self._profiles.append(profile)
        if len(self._profiles) > self.MOST:
            self._profiles.pop(0).page.context.close()
