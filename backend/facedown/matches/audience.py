"""Who is connected to a room, and what each of them is told."""

import math
import time
from dataclasses import dataclass
from typing import Protocol

from facedown.engine.chance import commitment
from facedown.engine.types import SEATS, Seat, Viewer
from facedown.matches import clocks
from facedown.matches.encoding import encode
from facedown.matches.messages import ChatMessage, RoomInfo, RoomMessage, Seated
from facedown.matches.position import Position
from facedown.matches.referee import prompt_id, seat_of
from facedown.store.values import NOBODY, ChatLine, Match, Presence, Room

# A StateMessage, put together from parts that are JSON already and that viewers share.
_STATE = b'{"type":"state","view":%s,"prompt":%s,"events":%s,%s'


class Outlet(Protocol):
    """One socket. Neither method waits."""

    def push(self, message: bytes) -> None: ...

    def hang_up(self, code: int, reason: str) -> None: ...


@dataclass(slots=True, eq=False)
class Visitor:
    outlet: Outlet
    player_id: str | None
    seat: Viewer = None


def chat_message(room: Room, line: ChatLine) -> ChatMessage:
    occupant = room.seats[line.seat]
    assert occupant
    return {"type": "chat", "seat": line.seat, "name": occupant.name, "text": line.text}


class Audience:
    __slots__ = ("_away_since", "_build", "_claim_after", "_last_told", "elsewhere", "visitors")

    def __init__(self, claim_after: float, build: str) -> None:
        self.visitors: list[Visitor] = []
        self.elsewhere = NOBODY  # those on other servers
        self._claim_after = claim_after
        self._build = build
        # Not stored, so that a restart gives an absent player the whole countdown again.
        self._away_since: list[float | None] = [None, None]
        self._last_told: RoomInfo | None = None

    def here(self) -> Presence:
        seats = [visitor.seat for visitor in self.visitors]
        return Presence((0 in seats, 1 in seats), seats.count(None))

    def countdown(self, seat: Seat) -> float | None:
        """The seconds that an absent player has left to come back."""
        since = self._away_since[seat]
        return None if since is None else max(since + self._claim_after - time.monotonic(), 0)

    def describe(self, room: Room, you: Viewer) -> RoomInfo:
        presence = self.here().plus(self.elsewhere)
        seats: list[Seated | None] = [
            occupant and {"name": occupant.name, "online": online or bool(occupant.bot), "bot": occupant.bot}
            for occupant, online in zip(room.seats, presence.online, strict=True)
        ]
        countdowns = [self.countdown(seat) for seat in SEATS]
        return {
            "code": room.code,
            "game": room.game,
            "options": room.options,
            "you": you,
            "seats": seats,
            "match": room.match and room.match.id,
            "offers": {"draw": room.draw_offer, "rematch": room.rematch_offer},
            "clock": room.clock and {"seconds": room.clock.seconds, "increment": room.clock.increment},
            "pace": room.pace,
            "watchers": presence.watchers,
            "series": {
                "wins": [room.winners.count(seat) for seat in SEATS],
                "draws": room.winners.count(None),
            },
            "commitment": room.match and commitment(room.match.seed),
            "claim_after": self._claim_after,
            # Rounded up, so that a claim sent when it runs out is never early.
            "claim_in": [None if left is None else math.ceil(left) for left in countdowns],
        }

    def tell_room(self, room: Room, newcomer: Visitor | None = None) -> None:
        """Tells everyone if anything has changed, and a newcomer in any case."""
        for visitor in self.visitors:
            visitor.seat = seat_of(room, visitor.player_id)
        self._note_absences(room)
        info = self.describe(room, None)
        lasting: RoomInfo = {**info, "claim_in": self._away_since.copy()}
        changed, self._last_told = lasting != self._last_told, lasting
        for visitor in self.visitors:
            if changed or visitor is newcomer:
                message: RoomMessage = {"type": "room", **info, "you": visitor.seat, "build": self._build}
                visitor.outlet.push(encode(message))

    def _note_absences(self, room: Room) -> None:
        online = self.here().plus(self.elsewhere).online
        at_stake = room.pace == "live" and room.match is not None and room.match.result is None
        for seat in SEATS:
            occupant = room.seats[seat]
            if not at_stake or online[seat] or (occupant and occupant.bot):
                self._away_since[seat] = None
            elif self._away_since[seat] is None:
                self._away_since[seat] = time.monotonic()

    def tell_state(
        self, match: Match, position: Position, events: str, now: float, only: Visitor | None = None
    ) -> None:
        left = clocks.left(match, now)
        rest = {
            "match": match.id,
            "version": match.version,
            "result": match.result,
            "clocks": left and (round(left[0], 3), round(left[1], 3)),
            "waiting": match.waiting,
        }
        shared = events.encode(), encode(rest)[1:]
        messages: dict[Viewer, bytes] = {}
        for visitor in [only] if only else self.visitors:
            seat = visitor.seat
            if seat not in messages:
                prompt = b"null"
                if seat is not None and match.waiting[seat] and (choices := position.prompts[seat]):
                    prompt = b'{"id":"%s",%s' % (prompt_id(match, seat).encode(), choices[1:])
                messages[seat] = _STATE % (position.view(seat), prompt, *shared)
            visitor.outlet.push(messages[seat])

    def tell_chat(self, room: Room, line: ChatLine) -> None:
        message = encode(chat_message(room, line))
        for visitor in self.visitors:
            visitor.outlet.push(message)
