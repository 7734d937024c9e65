"""The services of rooms that a route may ask FastAPI for."""

from typing import Annotated

from facedown.rooms.bot_runner import BotRunner
from facedown.rooms.disk_space import DiskSpace
from facedown.rooms.registry import RoomRegistry
from facedown.web.features import service

TheBots = Annotated[BotRunner, service(BotRunner)]
TheDiskSpace = Annotated[DiskSpace, service(DiskSpace)]
TheRooms = Annotated[RoomRegistry, service(RoomRegistry)]
