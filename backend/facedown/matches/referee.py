"""Decides what a request does to a room. It changes nothing itself: it drafts a change, or refuses."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from facedown.engine.chance import Chance, new_seed
from facedown.engine.ending import EndingKind, ended, result_of
from facedown.engine.types import SEATS, Illegal, Result, Score, Seat, other
from facedown.games import GAMES
from facedown.matches import clocks
from facedown.matches.codes import new_match_id
from facedown.matches.encoding import encode
from facedown.matches.position import Position
from facedown.matches.refusal import Refusal, invalid
from facedown.store.values import Change, ChatLine, Match, Occupant, Room, Step

# If the server that should move a bot has not done so by then, any server will.
BOT_OVERDUE = 4


class Draft(NamedTuple):
    change: Change
    position: Position | None = None  # set when the change is a step


def prompt_id(match: Match, seat: Seat) -> str:
    """It changes only when that seat acts, so the other's steps never make it stale."""
    return f"{match.number}.{seat}.{match.acts[seat]}"


def seat_of(room: Room, player_id: str | None) -> Seat | None:
    if player_id is not None:
        for seat in SEATS:
            if (occupant := room.seats[seat]) and occupant.player_id == player_id:
                return seat
    return None


def bot_is_due(room: Room) -> bool:
    """A bot always holds seat 1."""
    guest, match = room.seats[1], room.match
    return bool(
        guest and guest.bot and match and (match.waiting[1] or 0 in (room.draw_offer, room.rematch_offer))
    )


class Referee:
    """For one room as it stands at one moment. A request that asks for nothing new gives None."""

    __slots__ = ("now", "position", "room")

    def __init__(self, room: Room, position: Position | None, now: float) -> None:
        self.room = room
        self.position = position
        self.now = now

    def open(self) -> Draft:
        """For a room that is not stored yet."""
        self.room = self.room._replace(revision=-1)
        return self._start() if self.room.seats[1] else self._draft()

    def join(self, guest: Occupant) -> Draft | None:
        if seat_of(self.room, guest.player_id) is not None:
            return None
        if self.room.seats[1]:
            raise Refusal("full", "Both seats are taken. You can still watch.")
        return self._start(seats=(self.room.seats[0], guest))

    def act(self, seat: Seat, prompt: str, action: Any) -> Draft:
        game, match, before = GAMES[self.room.game], self.room.match, self.position
        try:
            action = game.action_type.validate_python(action)
        except ValidationError as error:
            raise invalid(error, "action") from None
        if not (match and before and match.waiting[seat] and prompt == prompt_id(match, seat)):
            raise Refusal("stale", "That is not your open prompt.")
        try:
            state, events = game.apply(before.state, seat, action, Chance(match.seed, match.version + 1))
        except Illegal as error:
            raise Refusal("illegal", str(error)) from None
        scores = game.scores(state)[len(game.scores(before.state)) :]
        return self._step(match, Position.of(game, state), seat, action, events, game.result(state), scores)

    def resign(self, seat: Seat) -> Draft:
        return self._end("resign", seat)

    def draw(self, seat: Seat) -> Draft | None:
        self._in_play()
        if self.room.draw_offer == other(seat):
            return self._end("draw", seat)
        return None if self.room.draw_offer == seat else self._draft(draw_offer=seat)

    def rematch(self, seat: Seat) -> Draft | None:
        if not (self.room.match and self.room.match.result):
            raise Refusal("illegal", "A rematch can be offered only once a match is over.")
        if self.room.rematch_offer == other(seat):
            return self._start()
        return None if self.room.rematch_offer == seat else self._draft(rematch_offer=seat)

    def decline(self, offer: Literal["draw", "rematch"]) -> Draft | None:
        if offer == "draw":
            return None if self.room.draw_offer is None else self._draft(draw_offer=None)
        return None if self.room.rematch_offer is None else self._draft(rematch_offer=None)

    def claim(self, seat: Seat, countdown: float | None) -> Draft:
        self._in_play()
        if self.room.pace == "slow":
            raise Refusal("illegal", "In a room for slow play, being away loses nothing.")
        if countdown is None:
            raise Refusal("illegal", "The other player is here.")
        if countdown > 0:
            raise Refusal("illegal", f"The other player still has {countdown:.1f} seconds to come back.")
        return self._end("claim", seat)

    def chat(self, seat: Seat, text: str) -> Draft:
        return Draft(self._draft().change._replace(chat=ChatLine(seat, text)))

    def time_out(self) -> Draft | None:
        deadline = clocks.deadline(self.room.match)
        if deadline is None or self.now < deadline:
            return None
        self.now = deadline
        return self._end("timeout", clocks.first_out(self._in_play()[0]))

    def _in_play(self) -> tuple[Match, Position]:
        if not (self.room.match and self.position):
            raise Refusal("illegal", "The match has not begun.")
        if self.room.match.result:
            raise Refusal("illegal", "The match is over.")
        return self.room.match, self.position

    def _start(self, **changed: Any) -> Draft:
        room, game, seed = self.room, GAMES[self.room.game], new_seed()
        state, events = game.start(game.options_type.model_validate(room.options), Chance(seed, 0))
        position = Position.of(game, state)
        match = Match(
            id=new_match_id(),
            number=room.match.number + 1 if room.match else 1,
            rules_version=game.rules_version,
            seed=seed,
            version=0,
            acts=(0, 0),
            waiting=position.waiting,
            clocks=room.clock and (room.clock.seconds, room.clock.seconds),
            ticked_at=self.now,
            result=None,
        )
        room = room._replace(revision=room.revision + 1, match=match, rematch_offer=None, **changed)
        step = Step(0, None, None, encode(events).decode(), position.snapshot())
        return Draft(Change(room, self._due_at(room), step), position)

    def _end(self, kind: EndingKind, seat: Seat | None) -> Draft:
        match, before = self._in_play()
        result = result_of(kind, seat)
        position = Position.of(before.game, before.game.stop(before.state))
        return self._step(match, position, seat, {"kind": kind}, [ended(result)], result, ())

    def _step(
        self,
        match: Match,
        position: Position,
        seat: Seat | None,
        action: Any,
        events: list[Any],
        result: Result | None,
        scores: Sequence[Score],
    ) -> Draft:
        room, left = self.room, clocks.left(match, self.now)
        if left and room.clock and not result:
            increment = room.clock.increment
            left = (left[0], left[1] + increment) if seat else (left[0] + increment, left[1])
        match = match._replace(
            version=match.version + 1,
            acts=(match.acts[0] + (seat == 0), match.acts[1] + (seat == 1)),
            waiting=position.waiting,
            clocks=left,
            ticked_at=self.now,
            result=result,
        )
        room = room._replace(
            revision=room.revision + 1,
            match=match,
            # A draw offer lapses when the other player acts.
            draw_offer=seat if room.draw_offer == seat and not result else None,
            winners=(*room.winners, result["winner"]) if result else room.winners,
        )
        step = Step(
            match.version, seat, encode(action).decode(), encode(events).decode(), position.snapshot()
        )
        return Draft(Change(room, self._due_at(room), step, scores), position)

    def _draft(self, **changed: Any) -> Draft:
        """A change that is no step."""
        room = self.room._replace(revision=self.room.revision + 1, **changed)
        return Draft(Change(room, self._due_at(room)))

    def _due_at(self, room: Room) -> float | None:
        deadline = clocks.deadline(room.match)
        if not bot_is_due(room):
            return deadline
        return self.now + BOT_OVERDUE if deadline is None else min(deadline, self.now + BOT_OVERDUE)


Request = Callable[[Referee], Draft | None]
