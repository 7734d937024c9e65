"""Opens the rooms of a club's challenges and pairings, inside the transaction that calls for them."""

from collections.abc import Sequence

from sqlalchemy import Connection

from facedown.domain.alerts import with_alerts
from facedown.domain.codes import new_room_code
from facedown.domain.events import Change
from facedown.domain.models import Occupant, Room, Terms
from facedown.domain.referee import Referee
from facedown.store import changes


def opening(club_id: str, terms: Terms, players: Sequence[Occupant]) -> Change:
    """Nobody has seen its match, so no clock runs, and the time does not matter."""
    room = Room.on(terms, new_room_code(), (players[0], players[1]))._replace(club=club_id)
    return with_alerts(Referee(room, None, 0).open(), (False, False), 0)


def open_room(connection: Connection, club_id: str, terms: Terms, players: Sequence[Occupant]) -> str:
    change = opening(club_id, terms, players)
    changes.save(connection, [change])
    return change.room.code
