"""The services of players that a route may ask FastAPI for."""

from typing import Annotated

from facedown.players.admission import Admission
from facedown.players.room_lists import RoomLists
from facedown.web.features import service

TheAdmission = Annotated[Admission, service(Admission)]
TheRoomLists = Annotated[RoomLists, service(RoomLists)]
