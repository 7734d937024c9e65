"""Fair play's promises, over random histories.

1. No clock or countdown runs until both players have been at the table together.
2. Whoever is waited for is called, and whoever waits is told how long.
3. A player who came to a pairing first loses to the other only after a call and the whole countdown.
4. A pairing has one deal and one deadline. A player's own act never undoes a match that has begun.
5. Downtime is charged to nobody.
"""

from collections import Counter
from types import SimpleNamespace

import pytest

from facedown.alerts import deciding
from facedown.clubs.commands import Ending
from facedown.domain import referee
from facedown.domain.attendance import Attendance
from facedown.domain.referee import Referee
from facedown.rooms import play_time
from tests.fair_play.history import Broken, History

pytestmark = pytest.mark.slow

HISTORIES = 3000


@pytest.fixture
def walk(monkeypatch):
    clock = SimpleNamespace()
    monkeypatch.setattr(play_time, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def walk(seed):
        clock.now = clock.awake = 0.0  # `awake` is the seconds for which the server has run
        history = History(seed, clock)
        try:
            history.walk()
        except Broken as error:
            error.add_note("\n".join([f"seed {seed}: {history.pace} {history.origin}", *history.log]))
            raise
        return history.reached

    return walk


def test_the_promises_hold(walk):
    reached = Counter(each for seed in range(HISTORIES) for each in walk(seed))
    endings = ["resigned", "time", "abandoned", "aborted", "forfeit"]
    assert all(reached[each] >= 10 for each in [*endings, "called", "the later player wins"]), reached


def keep_signs(attendance, room, now):
    attendance._room = room
    attendance._update(now)


def abort_unless_begun(judge, _seat):
    return judge.call_off() if judge.room.awaits_players else judge._end("resign", _seat)


def move_no_deadline(judge, room, match, present, usual=Referee._with_present):
    after, events = usual(judge, room, match, present)
    return after._replace(deadline=match.deadline), events


def renew_the_deadline(judge, room, match, present, usual=Referee._with_present):
    after, events = usual(judge, room, match, present)
    return after._replace(deadline=after.deadline and judge.now + 300) if events else after, events


def forget_who_came(judge, room, match, present, usual=Referee._with_present):
    after, events = usual(judge, room, match, present)
    return after._replace(first_seen=None), events


FAULTS = {
    "a match begins once both have seen it": (1, Attendance, "together", True),
    "a dead link counts as there": (1, Attendance, "together", property(lambda self: all(self.present))),
    "a page left open since before the deal counts as there": (1, Attendance, "follow", keep_signs),
    "a player who comes back calls nobody": (2, deciding, "on_arrival", lambda *_: []),
    "the first to come is not called": (2, deciding, "_needs_call", lambda *_: False),
    "the first to come gets no time": (3, Referee, "_with_present", move_no_deadline),
    "one who came and left gets no point": (3, Referee, "_with_present", forget_who_came),
    "a pairing can be called off": (4, referee, "why_match_stands", lambda *_: None),
    "resigning a pairing early aborts it": (4, Referee, "resign", abort_unless_begun),
    "each arrival brings a new deadline": (4, Referee, "_with_present", renew_the_deadline),
    "withdrawing aborts the match": (4, Ending, "end", lambda _, judge: judge.call_off()),
    "deadlines run while the server sleeps": (
        5,
        play_time.PlayTime,
        "now",
        lambda _: play_time.time.monotonic(),
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_histories_catch_a_planted_fault(walk, monkeypatch, fault):
    promise, *replacement = FAULTS[fault]
    monkeypatch.setattr(*replacement)

    def broken_by(seed):
        try:
            walk(seed)
        except Broken as error:
            return error.promise
        return None

    assert promise in map(broken_by, range(HISTORIES))
