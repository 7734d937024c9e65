from facedown.protocol.client_messages import Hello, SubscriberMessage
from facedown.rooms.message_handlers import handler_for
from facedown.rooms.socket import RoomSocket, SocketServices
from facedown.web.connection import Connection
from facedown.web.features import Services


class RoomSubscription:
    _socket: RoomSocket

    def __init__(self, services: Services, code: str) -> None:
        self._services = services[SocketServices]
        self._code = code

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        self._socket = RoomSocket(self._services, await self._services.rooms.get(self._code), connection)
        return await self._socket.enter(hello)

    async def handle(self, connection: Connection, message: SubscriberMessage) -> None:
        if message["type"] != "looking":  # which may say that nobody is there
            await self._socket.hear()
        await handler_for(message)(self._socket, message)

    async def hear(self) -> None:
        await self._socket.hear()
