"""One seed's room: two players in browsers, each behind a relay that breaks as they press."""

import json
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from playwright.sync_api import Error

from tests.support.relay import Relay
from tests.support.seats import Guest

# The shortest matches that the rules allow.
OPTIONS = {"strategery": {"hand_size": 5}, "yukatan-jack": {"reveals": "once", "tiebreak": False}}
SMALL = {"viewport": {"width": 360, "height": 640}}

FAULTS = ["cut", "delay", "freeze", "silence", "lose_answers"]
FAULT_RATE = 0.2
# The page gives a silent socket up after 5 seconds, so some faults outlast that.
FAULT_SECONDS = [0.3, 0.5, 1, 2, 6]


class Player:
    """The test's side of player.mjs: it makes the seeded choices, and notes what was sent and shown."""

    def __init__(self, server, seed, seat, game):
        self.seat = seat
        self.relay = Relay(server)
        self.guest = Guest(server, ["Ada", "Ben"][seat]).on(self.relay)
        self.sent = []
        self.not_sent = set()
        self.problems = []
        self.counts = Counter()
        self.is_finished = False
        self.page = None
        self._game = game
        self._random = Random(f"{seed} {seat}")
        self._lines = 0
        self._fault = self._mend_at = None

    def open(self, browsers, path):
        self._url = f"{self.relay.url}/{path}"
        self.page = browsers.open(device=SMALL, guest=self.guest)
        self.page.expose_function("chaos", lambda name, *values: getattr(self, name)(*values))
        plan = {
            "game": self._game,
            "options": OPTIONS[self._game],
            "bot": None,
            "clock": None,
            "pace": "live",
        }
        for key, value in {f"plan:{self._game}:friend": plan, "muted": True}.items():
            store = f"localStorage['facedown:/:{key}'] = '{json.dumps(value)}'"
            self.page.add_init_script(f"if (location.protocol === 'http:') {store}")
        self.page.add_init_script(path=Path(__file__).with_name("player.mjs"))
        self._load()

    def tend(self):
        if self._fault and time.monotonic() > self._mend_at:
            self._mend()
        # Chromium's own error page, after a reload that found no server.
        if self.page and not self.page.url.startswith("http") and not self._fault:
            self._load()

    def _load(self):
        with suppress(Error):
            self.page.goto(self._url, wait_until="commit", timeout=10_000)

    def _mend(self):
        if self._fault in ("silence", "lose_answers"):
            self.relay.drop()
        self.relay.mend()
        self._fault = None

    def game(self):
        return self._game

    def wish(self, is_rematch):
        roll = self._random.random()
        if not self._lines or roll < 0.12:
            self._lines += 1
            return "chat", f"Line {self._lines} of seat {self.seat}"
        # Offers that cross are a draw, so in the first match only one seat makes any.
        if roll < (0.4 if is_rematch else 0.2 * self.seat):
            return "draw", None
        return ("resign" if is_rematch and roll < 0.7 else "move"), None

    def before_press(self, kind):
        """Breaks the link, and returns where the player goes straight after the press."""
        random = self._random
        # Only a receipt keeps a repeated chat line from taking effect, so every run tries one.
        if kind == "chat" and self._lines == 1:
            self._mend()
            fault = "lose_answers"
        elif not self._fault and random.random() < (FAULT_RATE if kind == "move" else 3 * FAULT_RATE):
            fault = random.choice(FAULTS)
        else:
            return None
        self._fault, self._mend_at = fault, time.monotonic() + random.choice(FAULT_SECONDS)
        if fault == "delay":
            self.relay.delay = random.uniform(0.2, 1.5)
        else:
            getattr(self.relay, fault)()
        self.counts["link faults"] += 1
        after = random.choices([None, "reload", "home"], [8, 1.5, 0 if kind == "table" else 0.5])[0]
        self.counts.update({"reload": ["reloads"], "home": ["visits home"]}.get(after, []))
        return after

    def leaving(self):
        """So that the next page loads, and finds the item still unanswered."""
        if self._fault in ("silence", "lose_answers", "cut"):
            self._mend()

    def pressed(self, kind, text, items):
        self.sent += items
        if len(items) > (kind != "nothing"):
            self.problems.append(f"pressing {kind} sent {items}")
        if kind == "chat" and [item["message"]["text"] for item in items] != [text]:
            self.problems.append(f"typing {text!r} sent {items}")

    def shown_as_not_sent(self, item_id):
        self.not_sent.add(item_id)

    def shown_twice(self, lines):
        self.problems[:1] = self.problems[:1] or [f"a line was on show twice: {lines}"]

    def finished(self):
        self.is_finished = True


class Table:
    """The host opens the room from the home page. Even seeds play one game, and odd ones the other."""

    def __init__(self, browsers, server, seed):
        self.seed = seed
        self.game = sorted(OPTIONS)[seed % len(OPTIONS)]
        self.players = [Player(server, seed, seat, self.game) for seat in (0, 1)]
        self.code = None
        self._browsers = browsers
        self.players[0].open(browsers, "")

    @property
    def is_finished(self):
        return all(player.is_finished for player in self.players)

    def tend(self):
        host, friend = self.players
        if not self.code and "/r/" in host.page.url:
            self.code = host.page.url.rpartition("/")[2]
            friend.guest.join(self.code)
            friend.open(self._browsers, f"r/{self.code}")
        for player in self.players:
            player.tend()

    def close(self):
        for player in self.players:
            if player.page:
                player.page.context.close()
            player.relay.__exit__()
