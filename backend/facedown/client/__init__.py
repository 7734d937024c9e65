"""A client for writing bots: sign in, create or join a room, and play. docs/bots.md has a whole bot."""

from facedown.client._club import Club
from facedown.client._player import Player
from facedown.client._room import Room
from facedown.client._types import Action, FacedownError, Result, State

__all__ = ["Action", "Club", "FacedownError", "Player", "Result", "Room", "State"]
