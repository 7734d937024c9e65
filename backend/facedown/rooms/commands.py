"""Opens and changes rooms as part of a larger commit, such as a tournament's round.

These work on the stored rooms. Any server that has one in memory follows through the bus.
"""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError

from facedown.domain.attendance import Attendance
from facedown.domain.codes import new_room_code
from facedown.domain.errors import Refusal
from facedown.domain.events import Change
from facedown.domain.models import Occupant, Room, Terms
from facedown.domain.referee import Command, Referee
from facedown.logs import log
from facedown.rooms.deltas import RoomQuery, read_deltas
from facedown.store.drivers import ForRooms
from facedown.store.schema import rooms
from facedown.store.transaction import Transaction

_BY_CODE = select(*rooms.c["code", "revision"]).order_by(rooms.c.code)
_REVISIONS = ForRooms(_BY_CODE, rooms.c.code)
_LOCK = ForRooms(_BY_CODE.with_for_update(), rooms.c.code)


def opening(
    terms: Terms, players: Sequence[Occupant], club_id: str, now: float, deadline: float | None
) -> Change:
    """A room with both seats taken."""
    room = Room.on(terms, new_room_code(), (players[0], players[1]))._replace(club=club_id)
    return Referee(room, None, now, Attendance(room)).open(deadline=deadline)


class BulkCommand:
    """A command for each of many rooms. A room that refuses its command, or is gone, is left as it is."""

    def __init__(self, commands: Mapping[str, Command], now: float) -> None:
        """`commands` is by the room's code."""
        self._commands = commands
        self._codes = list(commands)
        self._now = now
        self._prepared: dict[tuple[str, int], Change | None] = {}  # by the room's code and revision

    def prepare(self, connection: Connection) -> "BulkCommand":
        """Decides ahead in a reader, so that the writer decides only the rooms that have moved on since."""
        for code, revision in _REVISIONS.rows(connection, self._codes):
            self._prepared[code, revision] = self._decide(connection, code)
        return self

    def store(self, transaction: Transaction) -> bool:
        """Returns False if a room has come to refuse its command since `prepare`."""
        connection, prepared = transaction.connection, self._prepared
        decided = [
            prepared[code, revision] if (code, revision) in prepared else self._decide(connection, code)
            for code, revision in _LOCK.rows(connection, self._codes)
        ]
        changes = [change for change in decided if change]
        transaction.save(changes)
        return len(changes) >= sum(change is not None for change in prepared.values())

    def _decide(self, connection: Connection, code: str) -> Change | None:
        try:
            [delta] = read_deltas(connection, [RoomQuery(code, None)], None)
            if delta is None:
                return None
            referee = Referee(delta.room, delta.position(), self._now, Attendance(delta.room))
            return referee.time_out() or self._commands[code](referee)
        except Refusal:
            return None
        except DBAPIError:
            raise
        except Exception:  # one damaged room must not block a whole tournament
            log.exception("a room can't be loaded", code_begins=code[:4])
            return None
