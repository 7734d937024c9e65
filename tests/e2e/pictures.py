"""Takes the README's pictures from real matches: `python -m tests.e2e.pictures`."""

import re
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from tests.support import rigged
from tests.support.browser import DESKTOP, PHONE, Browsers, button, launch
from tests.support.seats import Duel
from tests.support.server import ServerProcess

FOLDER = Path(__file__).parents[2] / "docs/pictures"


def jack_is_under_way(view):
    return view["phase"] == "move" and view["run"] > 2 and view["carrying"] and len(view["moves"]) >= 3


def the_armies_have_met(view):
    return (
        view["phase"] == "move"
        and len(view["fallen"]) > 2
        and any(p["threes"] for p in view["board"].values())
    )


def scene(browsers, server, game, is_ready, device):
    """The page of whoever is to move, at the first such moment of seeded random play."""
    for seed in range(100):
        duel, random = Duel(server, game, names=("Host", "Guest")), Random(seed)
        while not (duel.state["result"] or is_ready(duel.state["view"])):
            duel.step(random)
        if not duel.state["result"]:
            break
    page = browsers.sit(duel.guests[duel.seats.index(duel.mover)], duel.code, device)
    page.evaluate("document.fonts.ready")
    for control in (page.get_by_role("button", name=re.compile("^Next run")), *[button(page, "Got it")] * 3):
        page.wait_for_timeout(500)
        if control.count():
            control.first.click()
    return page, duel.mover.prompt


def main():
    with (
        tempfile.TemporaryDirectory() as scratch,
        ServerProcess(scratch, command=rigged.COMMAND) as server,
        sync_playwright() as playwright,
    ):
        browsers = Browsers(launch(playwright))
        page, _ = scene(browsers, server, "yukatan-jack", jack_is_under_way, DESKTOP)
        page.locator("[data-steps][aria-disabled='false']").last.hover()
        page.screenshot(path=FOLDER / "yukatan-jack.jpg", quality=88)
        for name, device in (("strategery", DESKTOP), ("strategery-phone", PHONE)):
            page, prompt = scene(browsers, server, "strategery", the_armies_have_met, device)
            attack = max(prompt["moves"], key=lambda move: (move["outcome"] == "wins", bool(move["outcome"])))
            page.locator(f'[data-square="{attack["from"]}"]').click()
            page.screenshot(path=FOLDER / f"{name}.jpg", quality=88)


if __name__ == "__main__":
    main()
