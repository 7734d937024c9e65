"""Visits the page's screens in any language.

`python -m tests.e2e.languages.screens LANGUAGE FOLDER [--size 390x844]` saves a picture of each.
"""

import argparse
import json
import re
import tempfile
from functools import cache
from pathlib import Path
from random import Random

from playwright.sync_api import expect, sync_playwright

from facedown.games import GAMES
from facedown.web.languages import COOKIE
from tests.e2e.support.steps import card, dialog, drawer
from tests.support import rigged
from tests.support.browser import Browsers, board, launch, skip_to
from tests.support.clubs import Club
from tests.support.seats import Duel, Guest
from tests.support.server import PATIENCE, ServerProcess, review_of

PSEUDO = "en-XA"
SRC = Path(__file__).parents[3] / "frontend/src"
CLOCK = {"seconds": 3600, "increment": 5}


def _pairs(english, translated):
    for key, part in english.items():
        yield from _pairs(part, translated[key]) if isinstance(part, dict) else [(part, translated[key])]


@cache
def _translations(language):
    return [
        pair
        for folder in SRC.rglob("messages")
        for pair in _pairs(*(json.loads((folder / f"{each}.json").read_bytes()) for each in ("en", language)))
    ]


def said(english, language):
    """A pattern for what that language has for an English message with no placeholder."""
    if language == PSEUDO:
        return re.compile("^" + re.sub("(?i)[aeiou]", r"\g<0>.", re.escape(english)) + "$")
    found = [re.escape(text) for source, text in _translations(language) if source == english]
    return re.compile(f"^({'|'.join(found)})$")


class Visitor:
    """Each scene yields a screen's name while `page` shows it."""

    def __init__(self, browsers, server, language, size):
        self.browsers, self.server, self.language = browsers, server, language
        self.device = {"viewport": {"width": size[0], "height": size[1]}, "has_touch": size[0] < 900}
        self.page = None

    def open(self, path, guest=None):
        if self.page:
            self.browsers.close(self.page)
        self.page = self.browsers.open(device=self.device, guest=guest)
        self.page.context.add_cookies([{"name": COOKIE, "value": self.language, "url": self.server.url}])
        self.page.goto(f"{self.server.url}/{path}")

    def button(self, english, scope=None):
        return (scope or self.page).get_by_role("button", name=said(english, self.language)).first

    def see(self, shown):
        expect(shown.first).to_be_visible()
        self.page.evaluate("document.fonts.ready")

    def dialog(self, name, opener, content="button.primary, a, input, h3"):
        opener.click()
        self.see(dialog(self.page).locator(content))
        yield name
        self.page.keyboard.press("Escape")
        expect(dialog(self.page)).to_have_count(0)

    def settle(self, duel):
        skip_to(self.page, duel.state["version"])
        self.see(board(self.page))

    def home(self):
        duel = Duel(self.server, "strategery", names=("Ada", "Ben"), clock=CLOCK)
        duel.resign(1)
        ada, ben = duel.guests
        ben.join(ada.create("yukatan-jack", pace="slow"))
        ada.create("strategery")
        self.open("", ada)
        self.see(self.page.locator("summary"))
        self.page.locator("summary").first.click()
        yield "home"
        for game in GAMES:
            yield from self.dialog(f"new-{game}", self.button("Invite a friend", card(self.page, game)))
            yield from self.dialog(f"rules-{game}", self.button("How to play", card(self.page, game)), "h3")
        yield from self.dialog(
            "computer", card(self.page).get_by_role("button").filter(has_text=re.compile("[:\uff1a]"))
        )
        for name in (
            "Play on another device",
            "Devices and recovery",
            "Erase my name and chat",
            "Start a club",
        ):
            yield from self.dialog(name.split()[0].lower(), self.button(name), "input, li, .buttons")

    def invitation(self):
        ada = Guest(self.server, "Ada")
        code = ada.create("yukatan-jack", clock=CLOCK)
        self.open(f"r/{code}", ada)
        self.see(self.button("Cancel the table"))
        yield "waiting"
        self.open(f"r/{code}")
        self.see(self.button("Play"))
        yield "invitation"
        self.open("r/ZZZZZZZZZZZZ")
        self.see(self.page.get_by_role("heading"))
        yield "no-table"

    def match(self, game):
        """Each kind of prompt and of wait, the tools around the board, the result and the replay."""
        duel, random, seen = Duel(self.server, game, names=("Ada", "Ben"), clock=CLOCK), Random(1), set()
        ada, ben = duel.seats
        self.open(f"r/{duel.code}", duel.guests[0])
        while not duel.state["result"] and duel.state["version"] < 24:
            self.settle(duel)
            kind = ada.prompt["kind"] if ada.prompt else f"waiting-{ben.prompt['kind']}"
            if kind not in seen:
                seen.add(kind)
                yield kind
            duel.step(random)
        ben.send("draw")
        self.see(self.button("Accept"))
        yield "offer"
        for tool in ("Chat", "Log"):
            if self.button(tool).is_visible():
                self.button(tool).click()
                self.see(drawer(self.page))
                yield tool.lower()
                self.page.keyboard.press("Escape")
        yield from self.dialog("menu", self.button("Menu"))
        duel.resign(1)
        match = duel.state["match"]
        review_of(self.server, match)
        self.see(self.page.locator("a[href*='m/'][href*='#']:visible").or_(self.button("Rematch")))
        yield "result"
        yield from self.dialog("new-terms", self.button("New terms"), "select")
        self.button("Review").click()
        self.see(self.page.get_by_role("slider"))
        yield "review"
        self.open(f"m/{match}", duel.guests[0])
        self.see(board(self.page).or_(self.page.get_by_role("slider")))
        yield "replay"
        self.page.keyboard.press("End")
        for _ in range(3):
            self.page.keyboard.press("ArrowLeft")
        yield "replay-step"
        self.open("", duel.guests[0])
        self.page.locator("summary").first.click()
        if game == "yukatan-jack":
            yield from self.dialog("dossier", self.page.locator("details[open] > button").first, "h3")
        self.open(f"learn/{game}")
        self.see(self.page.locator("[data-prompt]"))
        yield "lesson"

    def club(self):
        club = Club(self.server, ["Ada", "Ben", "Cy", "Di", "Eve"])
        self.open(f"c/{club.code}")
        self.see(self.button("Join the club"))
        yield "join"
        club.challenge(1, 0)
        self.open(f"c/{club.code}", club.organiser)
        self.see(self.button("Accept"))
        yield "challenged"
        self.button("Decline").click()
        for name in ("Challenge anyone", "New tournament", "Invite", "Edit the noticeboard"):
            yield from self.dialog(name.split()[0].lower(), self.button(name))
        route = club.tournament()
        club.organiser.post(f"{route}/rounds")
        for pairing in club.organiser.get(route)["rounds"][0]:
            if pairing["room"]:
                club.sit(pairing).resign()
        self.open(f"c/{club.code}", club.organiser)
        self.see(self.button("Cross-table"))
        yield "tournament"
        yield from self.dialog("cross-table", self.button("Cross-table"), "table")
        self.open(f"c/{club.code}/projector")
        self.see(self.page.get_by_role("table"))
        yield "projector"


SCENES = {
    "home": Visitor.home,
    "invitation": Visitor.invitation,
    **{game: lambda visitor, game=game: visitor.match(game) for game in GAMES},
    "club": Visitor.club,
}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("language")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="390x844", type=lambda text: [*map(int, text.split("x"))])
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=SCENES)
    given = parser.parse_args()
    expect.set_options(timeout=PATIENCE * 1000)
    with (
        tempfile.TemporaryDirectory() as scratch,
        ServerProcess(scratch, command=rigged.COMMAND) as server,
        sync_playwright() as playwright,
    ):
        visitor = Visitor(Browsers(launch(playwright)), server, given.language, given.size)
        for scene in given.scenes:
            for screen in SCENES[scene](visitor):
                whole = not dialog(visitor.page).count()
                visitor.page.screenshot(path=given.folder / f"{scene}-{screen}.png", full_page=whole)


if __name__ == "__main__":
    main()
