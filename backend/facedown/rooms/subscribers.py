"""Which connections follow which topic, on this server."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from facedown.rooms.connection import Connection

Kind = Literal["room", "player", "device", "club", "member"]


class Topic(NamedTuple):
    kind: Kind
    key: str


class Subscribers:
    def __init__(self) -> None:
        self._by_topic: dict[Topic, list[Connection]] = {}

    def of(self, topic: Topic) -> Sequence[Connection]:
        """Oldest first."""
        return self._by_topic.get(topic, ())

    def keys(self, kind: Kind) -> list[str]:
        return [topic.key for topic in self._by_topic if topic.kind == kind]

    def add(self, topic: Topic, connection: Connection) -> None:
        """Until the connection closes."""
        self._by_topic.setdefault(topic, []).append(connection)
        connection.closed.add_done_callback(lambda _: self._remove(topic, connection))

    def _remove(self, topic: Topic, connection: Connection) -> None:
        self._by_topic[topic].remove(connection)
        if not self._by_topic[topic]:
            del self._by_topic[topic]
