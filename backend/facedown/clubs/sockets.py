"""The socket of a club's page, and the one that brings a member their challenges and pairings on any page."""

from pydantic import TypeAdapter, ValidationError

from facedown.clubs.feeds import ClubFeeds
from facedown.clubs.page_wire import Show
from facedown.domain.errors import invalid
from facedown.protocol.client_messages import Hello
from facedown.web.connection import Connection
from facedown.web.features import Services
from facedown.web.websocket import ListeningSubscription, require_player

_SHOW = TypeAdapter(Show)


class ClubSubscription(ListeningSubscription):
    def __init__(self, services: Services, code: str) -> None:
        self._feeds = services[ClubFeeds]
        self._code = code

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        try:
            show = _SHOW.validate_python(hello["show"]) if "show" in hello else None
        except ValidationError as error:
            raise invalid(error, "show") from None
        return await self._feeds.follow_club(connection, self._code, show)


class MyClubsSubscription(ListeningSubscription):
    def __init__(self, services: Services) -> None:
        self._feeds = services[ClubFeeds]

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        return [await self._feeds.follow_my_clubs(connection, require_player(connection))]
