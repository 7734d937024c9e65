from collections.abc import Iterator, Sequence

from facedown.web.connection import Connection


class Subscribers:
    """This server's connections, by the key of what they follow, such as a player's id."""

    def __init__(self) -> None:
        self._by_key: dict[str, list[Connection]] = {}

    def of(self, key: str) -> Sequence[Connection]:
        """Oldest first."""
        return self._by_key.get(key, ())

    def __iter__(self) -> Iterator[str]:
        """The keys that have a connection."""
        return iter(self._by_key)

    def add(self, key: str, connection: Connection) -> None:
        """Until the connection closes."""
        self._by_key.setdefault(key, []).append(connection)
        connection.closed.add_done_callback(lambda _: self._remove(key, connection))

    def _remove(self, key: str, connection: Connection) -> None:
        self._by_key[key].remove(connection)
        if not self._by_key[key]:
            del self._by_key[key]
