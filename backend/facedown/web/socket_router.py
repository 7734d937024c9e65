from collections.abc import Callable, Mapping

from starlette.routing import Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from facedown.web.features import services_of
from facedown.web.websocket import SocketSession, Subscription


class SocketRouter:
    """Takes sockets past FastAPI, whose middleware would hold 12 KiB for each while it is open."""

    def __init__(self, app: ASGIApp, sockets: Mapping[str, Callable[..., Subscription]]) -> None:
        self._app = app
        self._routes = [WebSocketRoute(path, subscription) for path, subscription in sockets.items()]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (subscription := self._subscription_for(scope)):
            await SocketSession(WebSocket(scope, receive, send), subscription).run()
        else:
            await self._app(scope, receive, send)

    def _subscription_for(self, scope: Scope) -> Subscription | None:
        for route in self._routes:
            match, found = route.matches(scope)
            if match is Match.FULL:
                subscription: Subscription = route.endpoint(
                    services_of(scope), *(found["path_params"][name] for name in route.param_convertors)
                )
                return subscription
        return None
