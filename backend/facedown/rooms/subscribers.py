"""Which connections follow which topic, on this server."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from facedown.rooms.connection import Connection

Kind = Literal["room", "player", "device", "club", "member"]


class Topic(NamedTuple):
    kind: Kind
    key: str


class Subscribers:
    def __init__(self) -> None:
        self._by_kind: dict[Kind, dict[str, list[Connection]]] = defaultdict(dict)

    def of(self, topic: Topic) -> Sequence[Connection]:
        """Oldest first."""
        return self._by_kind[topic.kind].get(topic.key, ())

    def keys(self, kind: Kind) -> list[str]:
        return list(self._by_kind[kind])

    def add(self, topic: Topic, connection: Connection) -> None:
        """Until the connection closes."""
        self._by_kind[topic.kind].setdefault(topic.key, []).append(connection)
        connection.closed.add_done_callback(lambda _: self._remove(topic, connection))

    def _remove(self, topic: Topic, connection: Connection) -> None:
        by_key = self._by_kind[topic.kind]
        by_key[topic.key].remove(connection)
        if not by_key[topic.key]:
            del by_key[topic.key]
