"""Plays either game in any tab of tabs.py, by real clicks on the page's own controls."""

import math
import time

from tests.e2e.games.strategery.driver import ATTACKS, CARDS, FREE, PIECES
from tests.support.browser import SKIP_TO
from tests.support.server import eventually

# It gives the first such control and its middle, once that stands still.
_FIND = """async ([selector, text]) => {
    const controls = [...document.querySelectorAll(selector)];
    const control = controls.find((each) => each.textContent.trim().match(text));
    if (!control) return null;
    async function middle() {
        await new Promise(requestAnimationFrame);
        const { x, y, width, height } = control.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }
    const [before, after] = [await middle(), await middle()];
    const enabled = control.isConnected && !control.closest("[aria-disabled=true]");
    return enabled && String(before) === String(after) ? [control, after] : null;
}"""

# WebDriver may count two clicks on one spot as a double click, for longer than the page would.
_DOUBLE_CLICK = {"pixels": 10, "seconds": 0.7}

_NOTE_FAULTS = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message ?? event.target.outerHTML), true);
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""


class Player:
    def __init__(self, tab, url):
        self.tab = tab
        self._last_spot = (math.inf, math.inf)
        tab.goto(url)
        tab.call(_NOTE_FAULTS)

    def reload(self):
        assert self.faults() == []
        self.tab.reload()
        self.tab.call(_NOTE_FAULTS)

    def faults(self):
        return self.tab.call("() => faults")

    def read(self, selector, name="textContent"):
        """That property of each such element."""
        script = "([selector, name]) => [...document.querySelectorAll(selector)].map((each) => each[name])"
        return self.tab.call(script, [selector, name])

    def wait_for(self, selector):
        eventually(lambda: self.read(selector))

    def press(self, selector="button", text=""):
        control, spot = eventually(lambda: self.tab.call(_FIND, [selector, text]))
        if math.dist(spot, self._last_spot) <= _DOUBLE_CLICK["pixels"]:
            time.sleep(_DOUBLE_CLICK["seconds"])
        self._last_spot = spot
        control.click()

    def reach(self, version):
        eventually(lambda: self.tab.call(SKIP_TO, version))

    def private_link_secret(self):
        self.press("[aria-label=Menu]")
        self.press("dialog[open] button", "^Play on another device$")
        [link] = eventually(lambda: self.read("dialog[open] input[readonly]", "value"))
        self.press("dialog[open] [aria-label=Close]")
        return link.partition("#transfer=")[2]

    def answer(self):
        """Returns the kind of the prompt."""
        kind = eventually(
            lambda: self.tab.call("() => document.querySelector('[data-prompt]').dataset.prompt")
        )
        if any(text.strip().startswith("Next run") for text in self.read("main button")):
            self.press(text="^Next run")
        ANSWERS[kind](self)
        return kind


def _set_up(player):
    player.wait_for(CARDS)
    for label in player.read(CARDS, "ariaLabel")[:5]:
        player.press(f'{CARDS}[aria-label="{label}"]')
    player.press(text="^Ready$")


def _move(player):
    if player.read("[data-steps]"):
        player.press("[data-steps][aria-disabled=false]")
        return
    if not player.read(f"{ATTACKS}, {FREE}"):
        player.press(PIECES)
        player.wait_for(f"{ATTACKS}, {FREE}")
    player.press(ATTACKS if player.read(ATTACKS) else FREE)


def _arrange(player):
    player.press("[data-space='1']")
    player.press("[data-space][aria-label*='a blade']:not([data-space='1'], [data-space='12'])")
    player.press(text="^Seal the path$")


def _reveal(player):
    for label in player.read("[data-space][aria-label*='hidden from Jack']", "ariaLabel")[:2]:
        player.press(f'[data-space][aria-label="{label}"]')
    player.press(text="^Turn them up$")


ANSWERS = {
    "setup": _set_up,
    "move": _move,
    "place": lambda player: player.press(text="^Pass$"),
    "arrange": _arrange,
    "reveal": _reveal,
    "throw": lambda player: player.press(text="^Throw for me$"),
}
