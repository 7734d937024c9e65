"""Routes sockets past FastAPI, whose layers would cost each open socket memory, and each message time."""

from collections.abc import Callable

from starlette.routing import Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from facedown.web.dependencies import app_state
from facedown.web.routes.club_sockets import ClubSubscription, MyClubsSubscription
from facedown.web.routes.player_rooms import PlayerSubscription
from facedown.web.routes.room_socket import RoomSubscription
from facedown.web.websocket import SocketSession, Subscription

# Each is given the app's state, and the parameters in its path.
_SUBSCRIPTIONS: dict[str, Callable[..., Subscription]] = {
    "/ws/rooms/{code}": RoomSubscription,
    "/ws/me": lambda app: PlayerSubscription(app.subscribers, app.room_lists),
    "/ws/me/clubs": lambda app: MyClubsSubscription(app.club_feeds),
    "/ws/clubs/{code}": lambda app, code: ClubSubscription(app.club_feeds, code),
}


class _Endpoint:
    """A class, since Starlette would wrap a function's every message."""

    def __init__(self, subscribe: Callable[..., Subscription]) -> None:
        self._subscribe = subscribe

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        subscription = self._subscribe(app_state(scope), **scope["path_params"])
        await SocketSession(WebSocket(scope, receive, send), subscription).run()


class SocketRouter:
    """A middleware that passes on all but sockets."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._sockets = Router(
            [WebSocketRoute(path, _Endpoint(each)) for path, each in _SUBSCRIPTIONS.items()]
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._sockets if scope["type"] == "websocket" else self._app)(scope, receive, send)
