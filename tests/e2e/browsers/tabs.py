"""A tab in the system's Firefox or WebKit, with reduced motion.

Playwright's own builds of them are a download from outside any package manager.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.support.browser import DESKTOP
from tests.support.server import PATIENCE, free_port


class Tab:
    """Mozilla's client and Selenium have nearly the same methods."""

    def __init__(self, driver, goto, execute):
        self.driver, self.goto, self._execute = driver, goto, execute
        self.reload = driver.refresh

    def call(self, function, argument=None):
        return self._execute(f"return ({function})(arguments[0])", argument)


@contextmanager
def firefox(folder):
    """By Marionette, which needs no geckodriver: Debian has none. FIREFOX names another than the system's."""
    driver = Marionette(
        app="fxdesktop",
        bin=os.environ.get("FIREFOX") or shutil.which("firefox-esr"),
        port=free_port(),
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder),
        prefs={
            "ui.prefersReducedMotion": 1,
            "network.proxy.type": 0,
            "dom.ipc.processPrelaunch.enabled": False,
        },
    )
    try:
        driver.start_session()
        driver.set_window_rect(**DESKTOP["viewport"])
        yield Tab(
            driver,
            driver.navigate,
            lambda script, value: driver.execute_script(script, [value], sandbox=None),
        )
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    settings = folder / "gtk-3.0/settings.ini"
    settings.parent.mkdir()
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    with _screen() as display:
        environment = {
            **os.environ,
            **{f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")},
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            # Without a graphics card, OpenGL is the slowest way to draw.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_script_timeout(PATIENCE)
            driver.set_window_size(**DESKTOP["viewport"])
            yield Tab(driver, driver.get, driver.execute_script)


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
