"""One request's share of a commit: its rows, the room changes that go with them, and their topics."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Table, select, tuple_

from facedown.bus.topics import CALLS, ROOM, ROOM_LIST, Topic
from facedown.domain.events import Change
from facedown.store import changes as change_rows

ROWS_PER_PIECE = 200  # of long work, which is committed in pieces so that moves get their turn


class Handlers:
    """What a feature adds to the core's transactions. Its rows commit with their cause, so exactly once."""

    def rooms_changed(self, transaction: "Transaction", changes: Sequence[Change]) -> None:
        pass

    def room_removed(self, transaction: "Transaction", code: str, club_id: str | None) -> None:
        pass

    def player_banned(self, transaction: "Transaction", player_id: str) -> None:
        pass

    def player_erased(self, transaction: "Transaction", player_id: str) -> None:
        pass


class Transaction:
    """Stored whole or not at all. Its topics are published after the commit."""

    def __init__(self, connection: Connection, handlers: Sequence[Handlers]) -> None:
        self.connection = connection
        self.execute = connection.execute
        self.handlers = handlers
        self.topics: set[Topic] = set()
        self.topics_for_peers: set[Topic] = set()

    def publish(self, topic: Topic, *, known_here: bool = False) -> None:
        """With `known_here`, this server has the change in memory, so only the others are told."""
        (self.topics_for_peers if known_here else self.topics).add(topic)

    def save(self, changes: Sequence[Change], *, known_here: bool = False) -> None:
        """Raises Conflict unless each stored room is one revision behind its change, or Duplicate."""
        change_rows.write(self.connection, changes)
        for change in changes:
            self.publish(Topic(ROOM, change.room.code), known_here=known_here)
            match = change.room.match
            for player_id in change.room.player_ids:
                self.topics.add(Topic(ROOM_LIST, player_id))
                if match and not match.running:
                    self.topics.add(Topic(CALLS, player_id))
        for handlers in self.handlers:
            handlers.rooms_changed(self, changes)


def delete_piece(
    transaction: Transaction, table: Table, condition: ColumnElement[bool], most: int = ROWS_PER_PIECE
) -> bool:
    """Deletes some of the rows. Returns whether more may be left."""
    some = select(*table.primary_key).where(condition).limit(most)
    return transaction.execute(table.delete().where(tuple_(*table.primary_key).in_(some))).rowcount == most
