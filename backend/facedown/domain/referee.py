"""Decides what a command does to a room. It changes nothing itself: it returns a change, or refuses."""

from collections.abc import Callable, Sequence
from typing import Any

from pydantic import ValidationError

from facedown.domain import clocks
from facedown.domain.attendance import Attendance
from facedown.domain.codes import new_match_id
from facedown.domain.encoding import encode
from facedown.domain.errors import Refusal, invalid
from facedown.domain.events import (
    Change,
    ChatSent,
    DomainEvent,
    MatchBegan,
    MatchSeen,
    OfferClosed,
    OfferMade,
    RoomOpened,
    SeatTaken,
    StepPlayed,
    step_events,
)
from facedown.domain.models import ChatLine, Match, Occupant, Offer, Room, Step
from facedown.domain.position import Position
from facedown.domain.practice import PracticeStart
from facedown.engine.chance import Chance, new_seed
from facedown.engine.ending import EndingKind, ended, result_of
from facedown.engine.types import SEATS, UNCOUNTED, Illegal, Result, Score, Seat, other
from facedown.games import GAMES, RULES

# If the server that should move a bot has not done so by then, any server will.
BOT_OVERDUE = 4


class Referee:
    """For one room at one moment of play time. A command that asks for nothing new gives None."""

    __slots__ = ("attendance", "now", "position", "room")

    def __init__(self, room: Room, position: Position | None, now: float, attendance: Attendance) -> None:
        self.room = room
        self.position = position
        self.now = now
        self.attendance = attendance

    def open(
        self,
        idempotency_key: str | None = None,
        practice: PracticeStart | None = None,
        deadline: float | None = None,
    ) -> Change:
        """For a room that is not stored yet. With a deadline, its first match is a pairing."""
        room = self.room._replace(revision=-1)
        taken = [SeatTaken(seat, occupant) for seat in SEATS if (occupant := room.seats[seat])]
        events: list[DomainEvent] = [RoomOpened(idempotency_key), *taken]
        return self._start(room, events, practice, deadline) if all(room.seats) else self.change(room, events)

    def join(self, guest: Occupant, practice: PracticeStart | None = None) -> Change | None:
        room, (first, second) = self.room, self.room.seats
        if room.seat_of(guest.player_id) is not None:
            return None
        if room.follows and room.follows.player_id != guest.player_id:
            raise Refusal("forbidden", "This table's seat is kept for someone else.", "seat_kept")
        if first and second:
            raise Refusal("full", "Both seats are taken. You can still watch.", "seats_taken")
        seated = room._replace(seats=(first or guest, second or guest))
        return self._start(seated, [SeatTaken(1 if first else 0, guest)], practice)

    def act(self, seat: Seat, prompt: str, action: Any) -> Change:
        match, before = self.room.match, self.position
        game = before.game if before else GAMES[self.room.game]
        try:
            action = game.action_type.validate_python(action)
        except ValidationError as error:
            raise invalid(error, "action") from None
        if not (match and before and match.waiting[seat] and prompt == match.prompt_id(seat)):
            raise Refusal("stale", "That is not your open prompt.")
        try:
            state, events = game.apply(before.state, seat, action, Chance(match.seed, match.version + 1))
        except Illegal as error:
            raise Refusal("illegal", str(error)) from None
        scores = () if self.room.practice else game.scores(state)[len(game.scores(before.state)) :]
        return self._step(match, Position.of(game, state), seat, action, events, game.result(state), scores)

    def resign(self, seat: Seat) -> Change:
        match, _ = self._in_play()
        if match.seen[other(seat)]:
            return self._end("resign", seat)
        return self.call_off() if match.deadline is None else self.forfeit(seat)

    def forfeit(self, loser: Seat | None) -> Change:
        """With no loser, neither player wins."""
        return self._end("forfeit", loser)

    def call_off(self) -> Change:
        return self._end("abort", None)

    def expire(self) -> Change | None:
        """Aborts a match that has waited too long to begin."""
        return self.call_off() if self.room.awaits_players else None

    def set_deadline(self, deadline: float) -> Change | None:
        """Makes the match a pairing, unless it is one. If it was aborted, another is dealt."""
        room, match = self.room, self.room.match
        if match is None or match.deadline is not None:
            return None
        if match.result:
            return self._start(room._replace(rematch_offer=None), [], None, deadline)
        return self.change(room._replace(match=match._replace(deadline=deadline)), [])

    def overdue(self) -> Change | None:
        """What time and attendance have decided. It comes before any command."""
        return self._attend() if self.room.awaits_players else self.time_out()

    def check_fresh(self, match_id: str | None, version: int | None) -> None:
        """Refuses a message that was meant for another match, or for an earlier position."""
        match = self.room.match
        if match_id is not None and match_id != (match and match.id):
            raise Refusal("stale", "That was meant for another match.")
        if version is not None and version != (match and match.version):
            raise Refusal("stale", "The match has moved on since then.")

    def unchanged(self) -> Change:
        """To store the receipt of a message that asked for nothing new."""
        return self.change(self.room, [])

    def draw(self, seat: Seat, only_accept: bool = False) -> Change | None:
        self._in_play()
        if self.room.draw_offer == other(seat):
            return self._end("draw", seat)
        if only_accept:
            raise Refusal("stale", "The draw is no longer on offer.")
        if self.room.draw_offer == seat:
            return None
        return self.change(self.room._replace(draw_offer=seat), [OfferMade("draw", seat)])

    def rematch(
        self, seat: Seat, only_accept: bool = False, practice: PracticeStart | None = None
    ) -> Change | None:
        room = self.room
        if not (room.match and room.match.result):
            raise Refusal("illegal", "A rematch can be offered only once a match is over.")
        if room.series_winner is not None:
            raise Refusal("illegal", "The series is over. Another one needs a new table.", "series_over")
        room = room._replace(next=None)  # one offer stands at a time
        if room.rematch_offer == other(seat):
            return self._start(room._replace(rematch_offer=None), [OfferClosed("rematch")], practice)
        if only_accept:
            raise Refusal("stale", "The rematch is no longer on offer.")
        if room.rematch_offer == seat:
            return None
        return self.change(room._replace(rematch_offer=seat), [OfferMade("rematch", seat)])

    def decline(self, offer: Offer) -> Change | None:
        room = self.room
        after = room._replace(draw_offer=None) if offer == "draw" else room._replace(rematch_offer=None)
        return None if after == room else self.change(after, [OfferClosed(offer)])

    def claim(self, seat: Seat) -> Change:
        match, _ = self._in_play()
        if not match.begun:
            if refusal := why_match_stands(self.room, self.attendance, seat):
                raise refusal
            return self.call_off()
        countdown = self.attendance.countdown(other(seat), self.now)
        if self.room.pace == "slow":
            raise Refusal("illegal", "In a room for slow play, being away loses nothing.")
        if countdown is None:
            raise Refusal("illegal", "The other player is here.", "too_soon_to_claim")
        if countdown > 0:
            raise Refusal(
                "illegal",
                f"The other player still has {countdown:.1f} seconds to come back.",
                "too_soon_to_claim",
            )
        return self._end("claim", seat)

    def chat(self, seat: Seat, text: str, phrase: str | None = None) -> Change:
        return self.change(self.room, [ChatSent(ChatLine(seat, text, self.room.revision + 1, phrase))])

    def time_out(self) -> Change | None:
        deadline = clocks.deadline(self.room.match)
        if deadline is None or self.now < deadline:
            return None
        at_deadline = Referee(self.room, self.position, deadline, self.attendance)
        return at_deadline._end("timeout", clocks.first_out(self._in_play()[0]))

    def _in_play(self) -> tuple[Match, Position]:
        if not (self.room.match and self.position):
            raise Refusal("illegal", "The match has not begun.")
        if self.room.match.result:
            raise Refusal("illegal", "The match is over.", "match_over")
        return self.room.match, self.position

    def _attend(self) -> Change | None:
        """Notes who has come to a match that has not begun. Past its deadline, a pairing is forfeited."""
        attendance = self.attendance
        match, events = self._with_present(self.room, self._in_play()[0], attendance.present)
        if events:
            return self.change(self.room._replace(match=match), events)
        if match.deadline is None or self.now < match.deadline or attendance.in_doubt(self.now):
            return None
        present = attendance.latest_present()
        winner = match.first_seen if present is None else present
        return self.forfeit(None if winner is None else other(winner))

    def _with_present(
        self, room: Room, match: Match, present: tuple[bool, bool]
    ) -> tuple[Match, list[DomainEvent]]:
        """The match once those seats have seen it, and the events that say what has changed."""
        newcomers = [
            seat for seat in SEATS if (present[seat] or seat == room.bot_seat) and not match.seen[seat]
        ]
        events: list[DomainEvent] = [*map(MatchSeen, newcomers)]
        if newcomers:
            match = match._replace(
                seen=(match.seen[0] or 0 in newcomers, match.seen[1] or 1 in newcomers),
                first_seen=match.first_seen if any(match.seen) else newcomers[0],
            )
            if all(match.seen) and match.deadline is not None:  # the first to come may have left since
                match = match._replace(deadline=max(match.deadline, self.now + self.attendance.claim_after))
        must_meet = room.pace == "live" and room.bot_seat is None
        if all(match.seen) and (not must_meet or (room.awaits_players and self.attendance.together)):
            return match._replace(begun=True, ticked_at=self.now), [*events, MatchBegan()]
        return match, events

    def _start(
        self,
        room: Room,
        events: list[DomainEvent],
        practice: PracticeStart | None = None,
        deadline: float | None = None,
    ) -> Change:
        seed = new_seed()
        position, step = _go_on_from(practice, room, seed) if practice else _deal(room, seed)
        match = Match(
            id=new_match_id(),
            number=room.match.number + 1 if room.match else 1,
            rules_version=position.game.rules_version,
            seed=seed,
            version=step.version,
            acts=(0, 0),
            waiting=position.waiting,
            clocks=room.clock and (room.clock.seconds, room.clock.seconds),
            ticked_at=self.now,
            result=None,
            seen=(False, False),
            begun=False,
            deadline=deadline,
        )
        match, arrivals = self._with_present(room, match, self.attendance.present_at_deal(room))
        head_starts = () if room.practice else position.game.scores(position.state)
        events += step_events(
            None, StepPlayed(match, step, position, head_starts), practice.origins if practice else ()
        )
        return self.change(room._replace(match=match), [*events, *arrivals])

    def _end(self, kind: EndingKind, seat: Seat | None) -> Change:
        match, before = self._in_play()
        result = result_of(kind, seat)
        position = Position.of(before.game, before.game.stop(before.state))
        return self._step(
            match, position, seat, {"kind": kind}, [ended(result)], result, (), kind == "resign"
        )

    def _step(
        self,
        before: Match,
        position: Position,
        seat: Seat | None,
        action: Any,
        game_events: list[Any],
        result: Result | None,
        scores: Sequence[Score],
        is_sign: bool = True,
    ) -> Change:
        room, left = self.room, clocks.left(before, self.now)
        events: list[DomainEvent] = []
        if is_sign and not before.begun:
            before, events = self._with_present(room, before, (seat == 0, seat == 1))
        if left and room.clock and not result:
            increment = room.clock.increment
            left = (left[0], left[1] + increment) if seat else (left[0] + increment, left[1])
        match = before._replace(
            version=before.version + 1,
            acts=(before.acts[0] + (seat == 0), before.acts[1] + (seat == 1)),
            waiting=position.waiting,
            clocks=left,
            ticked_at=self.now,
            result=result,
        )
        step = Step(
            match.version, seat, encode(action).decode(), encode(game_events).decode(), position.snapshot()
        )
        events += step_events(before, StepPlayed(match, step, position, scores))
        # A draw offer lapses when the other player acts.
        if room.draw_offer is not None and (room.draw_offer != seat or result):
            room = room._replace(draw_offer=None)
            events.append(OfferClosed("draw"))
        if result and result["reason"] not in UNCOUNTED and not room.practice:
            room = room._replace(tally=room.tally.after(result["winner"]))
        return self.change(room._replace(match=match), events)

    def change(self, room: Room, events: list[DomainEvent]) -> Change:
        """Makes `room` the next revision."""
        due_at = room.match.deadline if room.match and room.awaits_players else clocks.deadline(room.match)
        if room.bot_is_due:
            overdue = self.now + BOT_OVERDUE
            due_at = overdue if due_at is None else min(due_at, overdue)
        return Change(room._replace(revision=room.revision + 1), events, self.now, due_at)


def why_match_stands(room: Room, attendance: Attendance, seat: Seat) -> Refusal | None:
    """Why the seat can't call off a match that has not begun. None if it can."""
    assert room.match
    if room.match.deadline is not None:
        return Refusal("illegal", "A tournament's match can't be called off.", "pairing_stands")
    if attendance.present[other(seat)] or other(seat) == room.bot_seat:
        return Refusal("illegal", "The other player is here.", "too_soon_to_claim")
    if all(room.match.acts):
        return Refusal("illegal", "Both players have moved, so the match stands.", "match_stands")
    return None


def _deal(room: Room, seed: bytes) -> tuple[Position, Step]:
    game = GAMES[room.game]
    state, game_events = game.start(game.options_type.model_validate(room.options), Chance(seed, 0))
    position = Position.of(game, state)
    return position, Step(0, None, None, encode(game_events).decode(), position.snapshot())


def _go_on_from(practice: PracticeStart, room: Room, seed: bytes) -> tuple[Position, Step]:
    game, step = RULES[room.game, practice.rules_version], practice.step
    state = game.state_type.validate_json(step.snapshot.state)
    position = Position.of(game, game.reshuffle(state, Chance(seed, step.version)))
    return position, step._replace(snapshot=position.snapshot())


Command = Callable[[Referee], Change | None]
