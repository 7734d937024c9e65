"""Brings a match to a chosen position over sockets, whatever chance deals, while pages look on."""

from tests.support.browser import DESKTOP, button, reach, skip_to
from tests.support.seats import Duel

GAME = "yukatan-jack"
WORDS = {"S": "spikes", "C": "a blade", "D": "a diamond", "H": "safe ground"}
MOVING = {"reduced_motion": "no-preference"}


class MatchWithPages:
    """`jack` and `crypt` are the seats of the first run. The card on space 12 is a suit in `last`."""

    def __init__(self, server, browsers, last="SCDH", **options):
        self.browsers = browsers
        self.duel = Duel(server, GAME, names=("Ada", "Ben"), options=options)
        while self.duel.mover.prompt["last"] not in last:
            self.duel.close()
            self.duel = Duel(server, GAME, names=("Ada", "Ben"), options=options)
        self.jack = self.view["jack"]
        self.crypt = 1 - self.jack
        self._pages = {}  # each with the function that waits for it

    @property
    def view(self):
        return self.duel.state["view"]

    @property
    def path(self):
        """As the first run's Crypt knows it."""
        return [card["suit"] for card in self.duel.seats[self.crypt].state["view"]["path"]]

    def open(self, seat, device=DESKTOP, **options):
        """A page for a seat or, with None, for a watcher."""
        guests, code = self.duel.guests, self.duel.code
        if seat is None:
            page = self.browsers.open(f"{guests[0].server.url}/r/{code}", device, **options)
            button(page, "Watch").click()
        else:
            page = self.browsers.sit(guests[seat], code, device, **options)
        self._pages[page] = reach if MOVING.items() <= options.items() else skip_to
        reach(page, self.duel.state["version"])
        return page

    def catch_up(self):
        """Waits until the next step has reached the sockets, and has been shown on every page."""
        self.duel.settle(self.duel.state["version"] + 1)
        self._wait_for_pages()
        return self.duel.state["events"]

    def act(self, action=None):
        self.duel.mover.act(action)
        return self.catch_up()

    def lay(self, **wanted):
        """`lay(C=[1], D=[3, 5])` puts those suits on those spaces, and the rest anywhere."""
        fixed = {space: suit for suit, spaces in wanted.items() for space in spaces}
        rest = list(self.duel.mover.prompt["suits"])
        for suit in fixed.values():
            rest.remove(suit)
        self.act({"kind": "arrange", "suits": [fixed.get(space) or rest.pop() for space in range(1, 12)]})

    def reveal(self):
        """Turns up the first two cards that are down, if the Crypt is asked to."""
        if (prompt := self.duel.mover.prompt)["kind"] == "reveal":
            self.act({"kind": "reveal", "spaces": prompt["spaces"][:2]})

    def move(self, steps):
        self.reveal()
        return self.act({"kind": "move", "steps": steps})

    def step_on(self, suit):
        self.lay(**{suit: [1]})
        return self.move(1)

    def finish_run(self):
        """Plays at random, with the pages catching up only at the end."""
        runs = len(self.view["runs"])
        while len(self.view["runs"]) == runs:
            self.duel.step()
        self._wait_for_pages()

    def _wait_for_pages(self):
        for page, wait in self._pages.items():
            wait(page, self.duel.state["version"])


def shortest_step(seat):
    """Lands on the blade that a page lays on space 1. For any other prompt it is None: a random action."""
    return {"kind": "move", "steps": min(seat.prompt["steps"])} if "steps" in seat.prompt else None


def labels(page):
    return page.locator("[data-space]").evaluate_all("spaces => spaces.map((space) => space.ariaLabel)")


def suits_shown(page):
    """The path as the page tells it, with None for a card that it does not know."""
    return [next((suit for suit in WORDS if WORDS[suit] in label), None) for label in labels(page)]


def totals(page):
    return [int(page.locator(f"[data-total='{seat}']").inner_text()) for seat in (0, 1)]


def record(page, read):
    """Records what the script `read` gives after each change to the page. Returns a getter."""
    page.evaluate(
        f"""() => {{
          const text = (selector) => document.querySelector(selector)?.textContent.trim() ?? null;
          const attribute = (selector, name) => document.querySelector(selector)?.getAttribute(name) ?? null;
          window.recording = [];
          const everything = {{subtree: true, childList: true, attributes: true, characterData: true}};
          new MutationObserver(() => recording.push({read})).observe(document.body, everything);
        }}"""
    )
    return lambda: page.evaluate("recording")
