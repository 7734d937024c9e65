"""A room's sockets on this server. Tells whoever needs to know when its attendance changes."""

from facedown.bus.topics import CALLS, Topic
from facedown.domain.attendance import Attendance, Visitor
from facedown.domain.models import NOBODY, Room
from facedown.runtime.tasks import Tasks
from facedown.store import servers
from facedown.store.database import Database
from facedown.web.connection import PING, Connection


class RoomPresence:
    def __init__(self, attendance: Attendance, database: Database, tasks: Tasks) -> None:
        self.attendance = attendance
        self.connections: dict[Connection, Visitor] = {}  # those that have been greeted, oldest first
        self._database = database
        self._tasks = tasks
        self._shared = NOBODY
        self._sharing = False
        self._called_for: object = None  # the attendance when calls were last worked out

    @property
    def is_empty(self) -> bool:
        """Whether nobody is here, and the other servers know it."""
        return not self.attendance.visitors and self._shared == NOBODY

    def update(self, room: Room, now: float) -> None:
        """Call it when the room or its attendance has changed."""
        attendance = self.attendance
        attendance.follow(room, now)
        unheard = attendance.unheard
        for connection, visitor in self.connections.items():
            connection.seat = visitor.seat
            if visitor in unheard:
                connection.send(PING)
        total = attendance.total
        if (cause := (total.arrivals, total.online, *attendance.away_since)) != self._called_for:
            self._called_for = cause
            self._database.bus.deliver(Topic(CALLS, player_id) for player_id in room.player_ids)
        self.share(room)

    def share(self, room: Room) -> None:
        """Lets other servers know who is here."""
        needed = self._database.bus.shared or self._shared != NOBODY
        if needed and not self._sharing and self._shared != self.attendance.local:
            self._sharing = True
            self._tasks.spawn(self._share(room))

    async def _share(self, room: Room) -> None:
        database = self._database
        try:
            while (local := self.attendance.local) != self._shared:
                await database.write(servers.store_presence, database.bus.server_id, room, local)
                self._shared = local
        finally:
            self._sharing = False
