from facedown.store.database import Database


class Cluster:
    """The other servers that use this database."""

    def __init__(self, database: Database) -> None:
        self.peers: frozenset[str] = frozenset()
        # PostgreSQL tells servers of each other's changes. On SQLite they must poll.
        self.notifies = database.engine.dialect.name == "postgresql"

    @property
    def shared(self) -> bool:
        """Whether another server may be using the database, so that what is in memory may be stale."""
        return self.notifies or bool(self.peers)
