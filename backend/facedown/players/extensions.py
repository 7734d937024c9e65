from collections.abc import Callable
from dataclasses import dataclass, field

from sqlalchemy import Connection


@dataclass
class PlayerExtensions:
    """What features add to signing in. Each function runs in a reader."""

    # Given a typed code: whether it admits any number of newcomers to a private server.
    invitations: list[Callable[[Connection, str], bool]] = field(default_factory=list)
    # Given a club's typed code and a player's id: refuses unless they are a member.
    check_member: Callable[[Connection, str, str], None] | None = None
    # By the name of a field of the Session. Given a player's id.
    session_flags: dict[str, Callable[[Connection, str], bool]] = field(default_factory=dict)
