"""Who is at a room's table. Clocks, countdowns, forfeits and calls all go by this one account.

A sign shows that someone is at the table. A seat is present while it has a looking socket that has given a
sign since the deal. Times are play time.
"""

from dataclasses import dataclass
from itertools import count
from math import inf

from facedown.domain.models import NOBODY, Presence, Room
from facedown.engine.types import SEATS, Seat, Viewer, other

ANSWER_SECONDS = 3  # for a socket to show that its link is alive
RECONNECT_SECONDS = 10  # for pages to come back after downtime
# The event before all others. Other servers are told it for a socket that a deal made present, until it is
# heard: they learn of it late, and must not take that for a sign of life.
_LONG_AGO = 1


@dataclass(eq=False, slots=True)
class Visitor:
    """One socket. It is known to have been at the table from `came` to `heard`, which number events."""

    player_id: str | None
    looking: bool | None = None  # None if it has never said
    signed: bool = False  # since the deal
    seat: Viewer = None
    came: int = 0  # 0 while it is not present
    heard: int = 0


class Attendance:
    def __init__(self, room: Room, claim_after: float = 0) -> None:
        self.claim_after = claim_after
        self.visitors: list[Visitor] = []  # on this server
        # Not stored, so that a restart gives an absent player the whole countdown again.
        self.away_since: list[float | None] = [None, None]
        self._room = room
        self._remote = NOBODY, (0, 0)  # who is on other servers, and when each seat was seen to come there
        self._events = count(_LONG_AGO + 1)
        self._arrived_at = self._resumed_at = -inf

    def enter(self, visitor: Visitor, now: float) -> None:
        visitor.signed = bool(visitor.looking)
        self.visitors.append(visitor)
        self._update(now)
        self.hear(visitor)

    def leave(self, visitor: Visitor, now: float) -> None:
        self.visitors.remove(visitor)
        self._update(now)

    def look(self, visitor: Visitor, looking: bool, now: float) -> None:
        visitor.looking = visitor.signed = looking
        self._update(now)
        self.hear(visitor)

    def sign(self, visitor: Visitor, now: float) -> None:
        """For an action or a resignation."""
        if visitor.looking is not None:
            self.look(visitor, True, now)

    def hear(self, visitor: Visitor) -> None:
        """For anything that shows the socket's link to be alive."""
        visitor.heard = next(self._events)

    def follow(self, room: Room, now: float) -> None:
        before, self._room = self._room, room
        if room.match and room.match.id != (before.match and before.match.id):
            for visitor in self.visitors:
                visitor.signed, visitor.came = room.seat_of(visitor.player_id) == dealer_in(before), 0
        self._update(now)

    def follow_remote(self, remote: Presence, now: float) -> None:
        known, came = self._remote

        def came_there(seat: Seat) -> int:
            arrival = remote.arrivals[seat]
            if arrival == known.arrivals[seat]:
                return came[seat]
            return self._arrival(now) if arrival > _LONG_AGO else arrival

        self._remote = remote, (came_there(0), came_there(1))
        self._update(now)

    def resume(self, resumed_at: float) -> None:
        """For the end of downtime, which may have cut the sockets of players who are still there."""
        self._resumed_at = resumed_at

    @property
    def remote(self) -> Presence:
        return self._remote[0]

    @property
    def local(self) -> Presence:
        """For other servers."""
        seats = [visitor.seat for visitor in self.visitors]
        looking = self._looking_here()
        arrivals = (self._shared_arrival(0), self._shared_arrival(1)) if self._room.awaits_players else (0, 0)
        return Presence((0 in seats, 1 in seats), (0 in looking, 1 in looking), seats.count(None), arrivals)

    @property
    def total(self) -> Presence:
        return self.local.plus(self.remote)

    @property
    def looking(self) -> tuple[bool, bool]:
        here, there = self._looking_here(), self.remote.looking
        return 0 in here or there[0], 1 in here or there[1]

    @property
    def present(self) -> tuple[bool, bool]:
        return self._came(0) > 0, self._came(1) > 0

    def present_at_deal(self, dealt: Room) -> tuple[bool, bool]:
        """Who is present from the start of a match that is about to be stored."""
        dealer, looking = dealer_in(self._room), [each for each in self.visitors if each.looking is not False]
        seats = [(dealt.seat_of(each.player_id), each.looking) for each in looking]
        present = [seat for seat, said in seats if said is None or seat == dealer]
        return 0 in present, 1 in present

    @property
    def together(self) -> bool:
        """Whether two present seats are known to have been at the table at one moment."""
        return any(
            one[0] < another[1] and another[0] < one[1]
            for one in self._visits(0)
            for another in self._visits(1)
        )

    @property
    def unheard(self) -> list[Visitor]:
        """The present sockets that must show that their link is alive, before a live match can begin."""
        if not (self._room.awaits_players and self._room.pace == "live" and all(self.present)):
            return []
        return [each for each in self.visitors if each.came and each.heard < max(map(self._came, SEATS))]

    def in_doubt(self, now: float) -> bool:
        """Whether a player may be about to show that they are there."""
        reconnecting = now < self._resumed_at + min(RECONNECT_SECONDS, self.claim_after)
        return reconnecting or (all(self.present) and now < self._arrived_at + ANSWER_SECONDS)

    def latest_present(self) -> Seat | None:
        """Of two who seem present and are not together, only the later is known to be there."""
        return max(SEATS, key=self._came) if any(self.present) else None

    def countdown(self, seat: Seat, now: float) -> float | None:
        """The seconds that an absent player has left to come back."""
        since = self.away_since[seat]
        return None if since is None else min(max(since + self.claim_after - now, 0), self.claim_after)

    def _update(self, now: float) -> None:
        room = self._room
        for visitor in self.visitors:
            visitor.seat = room.seat_of(visitor.player_id)  # a watcher may have joined
            attending = visitor.looking is None or (visitor.looking and visitor.signed)
            if not (attending and room.match and visitor.seat is not None):
                visitor.came = 0
            elif not visitor.came:
                visitor.came = self._arrival(now)
        online = self.total.online
        at_stake = room.pace == "live" and room.match is not None and room.match.running
        for seat in SEATS:
            if not at_stake or online[seat] or seat == room.bot_seat:
                self.away_since[seat] = None
            elif self.away_since[seat] is None:
                self.away_since[seat] = now

    def _arrival(self, now: float) -> int:
        self._arrived_at = now
        return next(self._events)

    def _looking_here(self) -> list[Viewer]:
        return [each.seat for each in self.visitors if each.looking is not False]

    def _shared_arrival(self, seat: Seat) -> int:
        return max(
            (came if came < heard else _LONG_AGO for came, heard in self._visits_here(seat)), default=0
        )

    def _came(self, seat: Seat) -> int:
        return max((came for came, _ in self._visits(seat)), default=0)

    def _visits_here(self, seat: Seat) -> list[tuple[int, int]]:
        return [(each.came, each.heard) for each in self.visitors if each.came and each.seat == seat]

    def _visits(self, seat: Seat) -> list[tuple[int, int]]:
        here, there = self._visits_here(seat), self._remote[1][seat]
        return [*here, (there, there)] if there else here


def dealer_in(room: Room) -> Seat | None:
    """Whose join or acceptance would deal the room's next match."""
    if room.match is None:
        return 1
    return None if room.rematch_offer is None else other(room.rematch_offer)
