"""Who is connected to a room, on this server and on others, and how long a player has been away."""

from facedown.domain.models import NOBODY, Presence, Room
from facedown.engine.types import SEATS, Seat
from facedown.runtime.tasks import Tasks
from facedown.store import servers
from facedown.store.database import Database
from facedown.web.connection import Connection


class RoomPresence:
    def __init__(self, code: str, claim_after: float, database: Database, tasks: Tasks) -> None:
        self.connections: list[Connection] = []  # oldest first
        self.claim_after = claim_after
        self.remote = NOBODY
        # In play time. Not stored, so that a restart gives an absent player the whole countdown again.
        self.away_since: list[float | None] = [None, None]
        self._code = code
        self._database = database
        self._tasks = tasks
        self._shared = NOBODY
        self._sharing = False

    @property
    def local(self) -> Presence:
        seats = [connection.seat for connection in self.connections]
        looking = [connection.seat for connection in self.connections if connection.looking]
        return Presence((0 in seats, 1 in seats), (0 in looking, 1 in looking), seats.count(None))

    @property
    def players_looking(self) -> list[str]:
        """The ids of those who are looking through this server."""
        return [each.player_id for each in self.connections if each.player_id and each.looking]

    @property
    def looking(self) -> tuple[bool, bool]:
        """By seat, through any server."""
        seats = [connection.seat for connection in self.connections if connection.looking]
        return 0 in seats or self.remote.looking[0], 1 in seats or self.remote.looking[1]

    @property
    def total(self) -> Presence:
        return self.local.plus(self.remote)

    @property
    def is_empty(self) -> bool:
        """Whether nobody is here, and the other servers know it."""
        return not self.connections and self._shared == NOBODY

    def countdown(self, seat: Seat, now: float) -> float | None:
        """The seconds that an absent player has left to come back."""
        since = self.away_since[seat]
        return None if since is None else min(max(since + self.claim_after - now, 0), self.claim_after)

    def update(self, room: Room, now: float) -> None:
        """Call it when the room or its connections have changed."""
        for connection in self.connections:
            connection.seat = room.seat_of(connection.player_id)  # a watcher may have joined
        online = self.total.online
        at_stake = room.pace == "live" and room.match is not None and room.match.running
        for seat in SEATS:
            occupant = room.seats[seat]
            if not at_stake or online[seat] or (occupant and occupant.bot):
                self.away_since[seat] = None
            elif self.away_since[seat] is None:
                self.away_since[seat] = now
        self.share()

    def share(self) -> None:
        """Lets other servers know who is here."""
        needed = self._database.bus.shared or self._shared != NOBODY
        if needed and not self._sharing and self._shared != self.local:
            self._sharing = True
            self._tasks.spawn(self._share())

    async def _share(self) -> None:
        database = self._database
        try:
            while (local := self.local) != self._shared:
                await database.write(servers.store_presence, database.bus.server_id, self._code, local)
                self._shared = local
        finally:
            self._sharing = False
