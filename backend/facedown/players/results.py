"""A player's finished matches, by opponent. Practice, aborts and forfeits don't count."""

from typing import Any

from sqlalchemy import Connection

from facedown.domain.errors import Refusal
from facedown.engine.types import UNCOUNTED, other
from facedown.players.my_rooms import opponent_in, seats_with_opponent
from facedown.protocol.occupants import opponent_info
from facedown.protocol.responses import PastMatch, Rivalry
from facedown.store.schema import matches, rooms

_MATCHES_PER_PAGE = 20

_RESULTS = (
    seats_with_opponent(*matches.c["id", "winner", "reason", "ended_at"])
    .join(matches, matches.c.room_code == rooms.c.code)
    .where(matches.c.reason.not_in(UNCOUNTED), rooms.c.practice.is_(None))
    .order_by(matches.c.ended_at.desc(), matches.c.id)
)


def rivalries_of(connection: Connection, player_id: str) -> list[Rivalry]:
    """The opponent who was played last comes first."""
    rivalries: dict[str, Rivalry] = {}
    for row in connection.execute(_RESULTS, {"player": player_id}):
        opponent = opponent_info(opponent_in(row))
        rivalry = rivalries.setdefault(
            opponent["id"], {"opponent": opponent, "wins": 0, "losses": 0, "draws": 0, "matches": []}
        )
        rivalry["wins"] += row.winner == row.seat
        rivalry["losses"] += row.winner == other(row.seat)
        rivalry["draws"] += row.winner is None
        if len(rivalry["matches"]) < _MATCHES_PER_PAGE:
            rivalry["matches"].append(_past_match(row))
    return list(rivalries.values())


def matches_against(connection: Connection, player_id: str, opponent: str, before: str) -> list[PastMatch]:
    """One page, latest first. `before` is the id of the previous page's last match, or empty."""
    rows = connection.execute(_RESULTS, {"player": player_id})
    against = [row for row in rows if opponent_in(row).id == opponent]
    ids = ["", *(row.id for row in against)]
    if before not in ids:
        raise Refusal("not_found", "before: you have no such match against that opponent.")
    return [_past_match(row) for row in against[ids.index(before) :][:_MATCHES_PER_PAGE]]


def _past_match(row: Any) -> PastMatch:
    return {
        "id": row.id,
        "game": row.game,
        "seat": row.seat,
        "result": {"winner": row.winner, "reason": row.reason},
        "ended_at": row.ended_at,
    }
