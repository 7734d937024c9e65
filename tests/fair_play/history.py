"""A random history of one room. It keeps its own account of who was really there, and holds the server to it.

The account never asks the product who is present, and knows what the server can't: whose link is dead.
"""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

import orjson

from facedown.domain import clocks
from facedown.domain.errors import Refusal
from tests.fair_play.offline_server import CLAIM_AFTER, NO_SHOW, OfflineServer
from tests.support.referee import BEN

ORIGINS = ("friendly", "challenge", "pairing")
BEAT = 2  # seconds. An outage may cost that much too, since it is noticed only by a late heartbeat.
DEAD_LINK_NOTICED = 44
CALLED_WITHIN = 10
CALL_LASTS = 6 * 60  # nobody is called twice in a few minutes
CALLS = ("joined", "started", "waiting")


class Broken(AssertionError):
    def __init__(self, promise, what):
        super().__init__(f"promise {promise}: {what}")
        self.promise = promise


def require(holds, promise, what):
    if not holds:
        raise Broken(promise, what)


@dataclass(eq=False)
class Page:
    seat: int
    looking: bool | None  # None for a program, which never says
    signed: bool  # since the deal
    visitor: object = None
    died_at: float | None = None  # its link, in silence

    @property
    def attended(self):
        return self.died_at is None and (self.looking is None or (self.looking and self.signed))


class History:
    def __init__(self, seed, clock):
        self.random, self.clock, self.pages, self.log = Random(seed), clock, [], []
        self.origin, self.pace = ORIGINS[seed % 3], "slow" if seed % 4 == 3 else "live"
        self.outages = self.resumed_at = 0
        self.reached = set()
        self.server = OfflineServer(clock, self.origin, self.pace)
        self.match_id = None
        self.check()

    @property
    def match(self):
        return self.server.room.match

    @property
    def awake(self):
        return self.clock.awake

    def walk(self, steps=30):
        weights = {
            self.arrive: 7, self.leave: 5, self.hide: 2, self.touch: 2, self.lose_link: 3, self.join: 5,
            self.act: 2, self.resign: 0.5, self.claim: 2, self.rematch: 3, self.rule: 0.4,
            self.wait: 9, self.sleep: 0.7, self.restart: 0.7,
        }  # fmt: skip
        for event in self.random.choices(list(weights), list(weights.values()), k=steps):
            seat = self.random.randrange(2)
            self.log.append(f"{self.awake:.0f} s: {event.__name__} {seat}")
            self.clock.now += 0.001
            with suppress(Refusal):
                event(seat)
            self.check()
            if self.random.random() < 0.8:  # otherwise the next event overtakes the pongs
                self.answer_pings()

    # What people, links and servers do

    def arrive(self, seat):
        page = Page(seat, looking := self.random.choice([True, True, None, False]), signed=bool(looking))
        self.pages.append(page)
        page.visitor = self.server.enter(seat, looking)

    def leave(self, seat):
        for page in self.alive(seat):
            self.pages.remove(page)
            self.server.leave(page.visitor)
            self.check()

    def hide(self, seat):
        for page in self.alive(seat)[:1]:
            page.looking = False
            self.server.look(page.visitor, False)

    def touch(self, seat):
        for page in self.alive(seat)[:1]:
            page.looking = page.signed = True
            self.server.look(page.visitor, True)

    def lose_link(self, seat):
        for page in self.alive(seat):
            page.died_at = self.awake

    def join(self, _):
        if self.match is None:
            self.server.change(lambda referee: referee.join(BEN))
            self.dealt(by=1)

    def act(self, seat):
        if self.match and (prompt := self.server.position.prompts[seat]):
            action = self.server.position.game.random_action(orjson.loads(prompt), self.random)
            self.send(seat, lambda referee: referee.act(seat, self.match.prompt_id(seat), action), True)

    def resign(self, seat):
        self.send(seat, lambda referee: referee.resign(seat), True)
        self.check(own_act=True)

    def claim(self, seat):
        self.send(seat, lambda referee: referee.claim(seat))
        self.check(own_act=True)

    def rematch(self, seat):
        if self.origin != "pairing":
            self.send(seat, lambda referee: referee.rematch(seat))
            if self.match and self.match.id != self.match_id:
                self.dealt(by=seat)

    def rule(self, seat):
        if self.origin == "pairing" and not self.match.result:
            request = self.random.choice(
                ["withdraw", "withdraw", "remove", "stop", "forfeit", "correct", "replay"]
            )
            self.server.rule(seat, request)
            self.check(own_act=True, ruled=True)

    def wait(self, _):
        for _ in range(self.random.choice([1, 3, 8, 20, 35, 70])):
            self.answer_pings()
            self.clock.now += BEAT
            self.clock.awake += BEAT
            self.server.beat()
            self.check()
            for page in [each for each in self.pages if each.died_at is not None]:
                if self.awake - page.died_at >= DEAD_LINK_NOTICED:
                    self.pages.remove(page)
                    self.server.leave(page.visitor)

    def sleep(self, _):
        """Or can't save: either way, no heartbeat is stored."""
        self.outage()
        self.server.beat()

    def restart(self, _):
        self.outage()
        self.pages.clear()
        self.server.start()

    def outage(self):
        self.clock.now += self.random.choice([30, 1000, 400_000])
        self.outages, self.resumed_at = self.outages + 1, self.awake

    def alive(self, seat):
        return [page for page in self.pages if page.seat == seat and page.died_at is None]

    def send(self, seat, command, is_sign=False):
        for page in self.alive(seat)[:1]:
            if self.server.room.seats[seat]:
                self.server.command(page.visitor, command, is_sign)
                if is_sign and page.looking is not None:
                    page.looking = page.signed = True

    def answer_pings(self):
        for page in self.pages:
            if page.died_at is None and page.visitor in self.server.attendance.unheard:
                self.server.hear(page.visitor)
                self.check()

    # The account

    def dealt(self, by=None):
        for page in self.pages:
            page.signed = page.seat == by
        self.match_id, self.dealt_at, self.alerts_before = self.match.id, self.awake, len(self.server.alerts)
        # A program that is connected at the deal has been sent its cards, for all that a server can know.
        self.came = {page.seat: self.awake for page in self.pages if page.looking is None}
        if by is not None and any(page.seat == by and page.looking for page in self.pages):
            self.came[by] = self.awake
        self.met_at, self.over, self.was_begun = None, False, False
        self.alone, self.together_since, self.connected_at = None, None, [self.awake] * 2

    def check(self, own_act=False, ruled=False):
        if self.match is None:
            return
        if self.match_id is None:
            self.dealt()
        if self.over:
            return
        there = [any(page.attended for page in self.pages if page.seat == seat) for seat in (0, 1)]
        for seat in (0, 1):
            if there[seat]:
                self.came.setdefault(seat, self.awake)
            if self.alive(seat):
                self.connected_at[seat] = self.awake
        if self.met_at is None and (all(there) if self.pace == "live" else len(self.came) == 2):
            self.met_at = self.awake

        self.check_clocks()
        if self.match.result:
            self.over = True
            self.check_result(self.match.result, there, own_act, ruled)
        elif not self.match.begun:
            self.check_waiting(there)
        self.was_begun = self.match.begun

    def check_clocks(self):
        spent = 400 - min(clocks.left(self.match, self.server.now))
        counting = any(self.server.attendance.countdown(seat, 0) is not None for seat in (0, 1))
        if self.met_at is None:
            require(not (spent or counting or self.match.begun), 1, "time runs before the two have met")
        else:
            require(spent <= self.awake - self.met_at + self.slack, 5, "a clock was charged for downtime")

    def check_waiting(self, there):
        self.together_since = None if not all(there) else self.together_since or (self.awake,)
        if self.together_since:
            require(
                self.awake - self.together_since[0] <= BEAT, 1, "two who are there are kept from beginning"
            )
        alone = there.index(True) if sum(there) == 1 and self.pace == "live" else None
        if alone is None or not self.alone or self.alone[0] != alone or self.alone[1] < self.resumed_at:
            self.alone = None if alone is None else (alone, self.awake)
        if self.alone:
            require(self.server.call_for(1 - alone), 2, "the absent player's pages are not called")
            if self.awake - self.alone[1] > CALLED_WITHIN:
                self.reached.add("called")
                require(self.was_called(1 - alone, self.alone[1] - CALL_LASTS), 2, "no alert calls them")
        if self.origin == "pairing":
            require(clocks.time_to_begin(self.match, self.server.now) is not None, 2, "no deadline is shown")
            second_came = max(self.came.values()) if len(self.came) == 2 else 0
            latest = max(self.dealt_at + NO_SHOW, second_came + CLAIM_AFTER, self.resumed_at + CALLED_WITHIN)
            require(self.awake <= latest + CALLED_WITHIN or all(there), 4, "the deadline was put off")

    def check_result(self, result, there, own_act, ruled):
        reason, winner = result["reason"], result["winner"]
        self.reached.add(reason)
        if self.was_begun:
            require(reason not in ("aborted", "forfeit"), 4, f"a match that had begun ended as {reason}")
        if self.origin == "pairing" and not ruled:
            require(reason != "aborted", 4, "a player aborted a pairing")
        if reason == "abandoned":
            gone = self.awake - self.connected_at[1 - winner]
            require(gone + self.slack >= CLAIM_AFTER, 5, "a countdown was charged for downtime")
        if reason == "forfeit" and not own_act:
            self.check_no_show(winner, there)

    def check_no_show(self, winner, there):
        require(self.awake - self.dealt_at + self.slack >= NO_SHOW, 5, "a deadline was charged for downtime")
        require(winner in self.came if self.came else winner is None, 3, "the point missed whoever came")
        if len(self.came) == 2 and list(self.came).index(winner) == 1:
            self.reached.add("the later player wins")
            came_at = self.came[winner]
            require(self.was_called(1 - winner, came_at), 3, "the first to come was not called")
            require(self.awake - came_at + self.slack >= CLAIM_AFTER, 3, "the first had too little time")
        if winner is not None:
            require(there[winner] or not there[1 - winner], 3, "the player who was there lost")

    def was_called(self, seat, since):
        sent = self.server.alerts[self.alerts_before :]
        return any(to == seat and kind in CALLS and at >= since for to, kind, at in sent)

    @property
    def slack(self):
        return BEAT * self.outages + 0.1
