"""Random evenings through the arbiter: every command of a member, an organiser and the host, in any order."""

from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

from facedown.clubs import rulings
from facedown.clubs.arbiter import decide
from facedown.clubs.commands import (
    Enter,
    MatchOver,
    Rule,
    SetBreak,
    SitOut,
    StartRound,
    Stop,
    Tick,
    Undo,
    Withdraw,
)
from facedown.clubs.edits import with_pairings
from facedown.clubs.standings import Scoresheet
from facedown.clubs.tournaments import Tournament
from facedown.domain.errors import Refusal

EVENINGS, STEPS = 400, 60
ORGANISER = "p0"


class Evening:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.players = [f"p{number}" for number in range(random.randint(2, 7))]
        rounds, break_seconds = random.choice([None, 1, 2, 3, 4]), random.choice([None, 60])
        entrants = tuple(self.players[: random.randint(0, len(self.players))])
        self.state = Tournament(
            f"T{seed}", "club", {"pace": "live"}, rounds, entrants, break_seconds=break_seconds
        )
        self.now, self.rooms, self.in_play = 0, count(), {}  # `in_play`: by room, its players
        self.earlier = [self.state]  # what a page that has fallen behind may show
        self.done = Counter()

    def step(self):
        random, state = self.random, self.state
        player = random.choice(self.players)
        by = random.choice([player, ORGANISER])
        events = {
            self.enter: 4, self.sit_out: 1, self.withdraw: 1, self.leave_or_be_banned: 0.5, self.rejoin: 0.5,
            self.start: 5, self.set_break: 0.3, self.wait: 4, self.finish_match: 12, self.remove_room: 0.3,
            self.rule: 3, self.undo: 2, self.stop: 0.2, self.play_elsewhere: 0.5,
        }  # fmt: skip
        try:
            random.choices(list(events), list(events.values()))[0](by, player)
        except Refusal as refusal:
            self.done[refusal.reason] += 1
        self.earlier.append(state)

    def enter(self, by, player):
        if player not in self.state.unavailable:
            was_in = player in self.state.entrants
            self.do(Enter(by, player))
            assert player in self.state.active
            assert was_in or self.state.has_rounds_left, "a newcomer who can never be paired is told so"

    def sit_out(self, _, player):
        self.do(SitOut(player))

    def withdraw(self, by, player):
        self.do(Withdraw(by, player))

    def leave_or_be_banned(self, by, player):
        self.do(Withdraw(self.random.choice([by, None]), player))
        self.state = replace(self.state, unavailable=self.state.unavailable | {player})

    def rejoin(self, _, player):
        self.state = replace(self.state, unavailable=self.state.unavailable - {player})

    def play_elsewhere(self, _, player):
        if not any(player in players for players in self.in_play.values()):
            self.state = replace(self.state, busy=frozenset() if self.state.busy else frozenset([player]))

    def start(self, *_):
        self.do(StartRound())

    def set_break(self, *_):
        self.do(SetBreak(self.random.choice([None, 30])))

    def wait(self, *_):
        self.now += self.random.choice([1, 61, 700])
        if self.state.due_at is not None and self.state.due_at <= self.now:
            self.do(Tick())

    def finish_match(self, *_):
        if self.in_play:
            room, no_show = self.random.choice(sorted(self.in_play)), self.random.random() < 0.2
            players, winner = self.in_play.pop(room), self.random.choice([0, 1, None])
            self.do(
                MatchOver(
                    room, room, {"winner": winner, "reason": "forfeit" if no_show else "score"}, no_show
                )
            )
            assert (
                not no_show
                or {each for each in players if players.index(each) != winner} <= self.state.sitting_out
            )

    def remove_room(self, *_):
        if self.in_play:
            self.do(MatchOver(self.in_play.popitem()[0], None, {"winner": None, "reason": "forfeit"}))

    def rule(self, *_):
        looked_at = self.random.choice(self.earlier[-3:])
        if pairings := [each for each in looked_at.pairings if each.room]:
            seen, before = self.random.choice(pairings), self.state
            kind, winner = (
                self.random.choice(["forfeit", "correct", "replay"]),
                self.random.choice([0, 1, None]),
            )
            self.do(
                Rule(
                    ORGANISER,
                    seen.place,
                    {"kind": kind, "winner": winner, "expected": seen.result, "room": seen.room},
                )
            )
            assert before.by_place[seen.place] == seen, "a result was overwritten unseen"
            if seen.result and self.state != before and self.random.random() < 0.5:
                self.do(Undo(ORGANISER, len(before.rulings)))
                assert self.state.pairings == before.pairings

    def undo(self, *_):
        number = self.random.randrange(len(self.state.rulings) + 1)
        offered = self.state.rulings[number:] and rulings.can_undo(self.state, self.state.rulings[number])
        before = self.state
        self.do(Undo(ORGANISER, number))
        assert bool(offered) == (self.state.rulings != before.rulings)

    def stop(self, *_):
        self.do(Stop(ORGANISER))
        assert self.state.finished

    def do(self, command):
        before = self.state
        after, endings = decide(before, command, self.now)
        for ending in endings:
            del self.in_play[ending.pairing.room]
        seated = [each._replace(room=f"R{next(self.rooms)}") for each in after.open_pairings if not each.room]
        self.in_play |= {each.room: each.players for each in seated}
        self.state = with_pairings(after, seated)
        self.done[type(command).__name__] += self.state != before
        self.check(before, command, {player for each in seated for player in each.players})

    def check(self, before, command, seated):
        state = self.state
        assert {each.room: each.players for each in state.open_pairings} == self.in_play
        at_tables = Counter(player for players in self.in_play.values() for player in players)
        assert max(at_tables.values(), default=1) == 1 and seated.isdisjoint(state.busy), "two tables"
        assert at_tables.keys().isdisjoint(state.withdrawn | state.unavailable)
        assert seated.isdisjoint(state.sitting_out) and not (state.stopped and at_tables)
        meetings = [frozenset(each.players) for each in state.pairings if len(each.players) == 2]
        assert len(set(meetings)) == len(meetings)
        assert [each.place for each in state.pairings] == sorted(state.by_place)
        assert state.rounds_begun <= (state.rounds or 99)
        if not isinstance(command, Rule | Undo):
            assert all(state.by_place[each.place] == each for each in before.pairings if each.result)
        if state.rounds_begun > before.rounds_begun:
            assert seated, "a round has no match"
            assert isinstance(command, StartRound) or self.now >= before.changed_at + before.break_seconds
        assert len(Scoresheet(state).standings()) == len(state.entrants)

    def play_out(self):
        """With breaks, the organiser presses nothing more."""
        self.state = replace(self.state, busy=frozenset())
        if not (self.state.pairings or self.state.stopped):
            self.do(StartRound() if len(self.state.active) > 1 else Stop(ORGANISER))
        for _ in range(200):
            if self.in_play:
                self.finish_match()
            elif self.state.due_at is not None:
                self.wait()
            elif not self.state.finished:
                assert self.state.break_seconds is None, "the next round never starts by itself"
                self.start()
        assert self.state.finished
        best = Scoresheet(self.state).standings()
        assert set(self.state.champions) == {
            row["player"] for row in best if row["rank"] == 1 and row["points"]
        }


def test_any_evening_keeps_the_rules_and_can_be_played_to_its_end():
    done = Counter()
    for seed in range(EVENINGS):
        evening = Evening(seed)
        try:
            for _ in range(STEPS):
                evening.step()
            evening.play_out()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        done += evening.done
    commands = [Enter, MatchOver, Rule, SetBreak, SitOut, StartRound, Stop, Tick, Undo, Withdraw]
    refusals = ["last_round", "player_busy", "player_withdrawn", "ruling_outdated", "tournament_over"]
    assert all(done[each] >= 10 for each in [*(command.__name__ for command in commands), *refusals]), done
