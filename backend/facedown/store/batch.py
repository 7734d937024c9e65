"""The works that share one commit. A work that fails is undone alone, and costs the others nothing."""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection

from facedown.bus.topics import Topic
from facedown.domain.events import Change
from facedown.store.drivers import begin_writing, is_cut
from facedown.store.errors import is_deadlock, is_outage
from facedown.store.transaction import Handlers, Transaction

# A bare Change comes from the LiveRoom that decided it. Those are most works, so they are saved together.
Work = Change | Callable[[Transaction], Any]


class Batch:
    def __init__(self, works: list[Work], handlers: Sequence[Handlers]) -> None:
        self.outcomes: list[Any] = []  # for each work, its result or its exception
        self.topics: set[Topic] = set()
        self.topics_for_peers: set[Topic] = set()
        self._works = works
        self._handlers = handlers

    def write(self, connection: Connection) -> None:
        """Leaves the transaction open. Raises only if the whole of it is lost."""
        begin_writing(connection)
        saved = self._save_together(connection, [work for work in self._works if isinstance(work, Change)])
        self.outcomes = [
            None if saved and isinstance(work, Change) else self._run_alone(connection, work)
            for work in self._works
        ]

    def _save_together(self, connection: Connection, changes: list[Change]) -> bool:
        """They go first, and so need no savepoint. Returns False, with all undone, if one is at fault."""
        try:
            if changes:
                self._run(connection, lambda transaction: transaction.save(changes, known_here=True))
        except Exception as error:
            if _ends_transaction(connection, error):
                raise
            connection.connection.rollback()
            begin_writing(connection)
            return False
        return True

    def _run_alone(self, connection: Connection, work: Work) -> Any:
        cursor = connection.connection.cursor()
        cursor.execute("SAVEPOINT work")
        try:
            if isinstance(work, Change):
                outcome = self._run(connection, lambda transaction: transaction.save([work], known_here=True))
            else:
                outcome = self._run(connection, work)
        except Exception as error:
            if _ends_transaction(connection, error):
                raise
            cursor.execute("ROLLBACK TO work")
            outcome = error
        cursor.execute("RELEASE work")
        return outcome

    def _run(self, connection: Connection, work: Callable[[Transaction], Any]) -> Any:
        transaction = Transaction(connection, self._handlers)
        outcome = work(transaction)
        self.topics |= transaction.topics
        self.topics_for_peers |= transaction.topics_for_peers
        return outcome


def _ends_transaction(connection: Connection, error: Exception) -> bool:
    return is_outage(error) or is_deadlock(error) or is_cut(connection)
