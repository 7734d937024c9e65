"""The socket of a club's page, and the one that brings a member their challenges and pairings on any page."""

from fastapi import APIRouter, WebSocket

from facedown.clubs.dependencies import TheFeeds
from facedown.clubs.feeds import ClubFeeds
from facedown.protocol.client_messages import Hello
from facedown.web.connection import Connection
from facedown.web.websocket import ListeningSubscription, SocketSession, require_player

router = APIRouter()


@router.websocket("/ws/clubs/{code}")
async def follow_club(websocket: WebSocket, code: str, feeds: TheFeeds) -> None:
    await SocketSession(websocket, ClubSubscription(feeds, code)).run()


@router.websocket("/ws/me/clubs")
async def follow_my_clubs(websocket: WebSocket, feeds: TheFeeds) -> None:
    await SocketSession(websocket, MyClubsSubscription(feeds)).run()


class ClubSubscription(ListeningSubscription):
    def __init__(self, feeds: ClubFeeds, code: str) -> None:
        self._feeds = feeds
        self._code = code

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        return [await self._feeds.follow_club(connection, self._code)]


class MyClubsSubscription(ListeningSubscription):
    def __init__(self, feeds: ClubFeeds) -> None:
        self._feeds = feeds

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        return [await self._feeds.follow_my_clubs(connection, require_player(connection))]
