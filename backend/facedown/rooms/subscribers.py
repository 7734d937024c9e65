"""Which connections follow which topic, on this server."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from facedown.rooms.connection import Connection


class Topic(NamedTuple):
    kind: Literal["room"]
    key: str


class Subscribers:
    def __init__(self) -> None:
        self._by_topic: dict[Topic, list[Connection]] = {}

    def of(self, topic: Topic) -> Sequence[Connection]:
        """Oldest first."""
        return self._by_topic.get(topic, ())

    def add(self, topic: Topic, connection: Connection) -> None:
        self._by_topic.setdefault(topic, []).append(connection)

    def remove(self, topic: Topic, connection: Connection) -> None:
        if remaining := [each for each in self.of(topic) if each is not connection]:
            self._by_topic[topic] = remaining
        else:
            self._by_topic.pop(topic, None)
