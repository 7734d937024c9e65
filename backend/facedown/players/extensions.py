from collections.abc import Callable
from dataclasses import dataclass, field

from sqlalchemy import Connection


@dataclass
class PlayerExtensions:
    """What features add to signing in. Each function runs in a reader."""

    # Given a typed code: whether it admits any number of newcomers to a private server.
    invitations: list[Callable[[Connection, str], bool]] = field(default_factory=list)
    # By the name of a field of the Session. Given a player's id.
    session_flags: dict[str, Callable[[Connection, str], bool]] = field(default_factory=dict)
