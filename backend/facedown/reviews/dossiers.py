"""A player's habits, from their latest matches. Only public events are read, so no secret can leak."""

from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, select

from facedown.engine.game import AnyGame
from facedown.engine.habits import Played
from facedown.engine.types import UNCOUNTED, other
from facedown.games import GAMES
from facedown.reviews.wire import Dossier
from facedown.store.schema import matches, participants, steps

# Matches in a dossier. An index finds them, so its cost does not grow with a player's history.
WINDOW = 15


def latest_matches(
    connection: Connection, player_id: str, game: str, opponent: str | None
) -> list[Played[Any]]:
    """Oldest first, with this player's seat. Without an opponent's id, against anyone."""
    query = (
        select(participants.c.match_id, participants.c.seat)
        .filter_by(player_id=player_id, game=game, **({"opponent": opponent} if opponent else {}))
        .join(matches)
        .where(matches.c.reason.is_(None) | matches.c.reason.not_in(UNCOUNTED))
        .order_by(participants.c.started_at.desc())
        .limit(WINDOW)
    )
    seats = {row.match_id: row.seat for row in reversed(connection.execute(query).all())}
    events: dict[str, list[Any]] = {match_id: [] for match_id in seats}
    for match_id, text in connection.execute(
        select(steps.c.match_id, steps.c.events)
        .where(steps.c.match_id.in_(list(seats)))
        .order_by(steps.c.match_id, steps.c.version)
    ):
        events[match_id] += from_json(text)
    return [Played(seat, events[match_id]) for match_id, seat in seats.items()]


def of_games_played(connection: Connection, player_id: str, opponent: str | None) -> list[Dossier]:
    found = (dossier_of(connection, player_id, game, opponent) for game in GAMES.values())
    return [dossier for dossier in found if dossier["matches"]]


def dossier_of(connection: Connection, player_id: str, game: AnyGame, opponent: str | None) -> Dossier:
    mine = latest_matches(connection, player_id, game.key, opponent)
    theirs = [Played(other(seat), events) for seat, events in mine]
    return {
        "game": game.key,
        "matches": len(mine),
        "window": WINDOW,
        "mine": game.habits.read(mine),
        "theirs": game.habits.read(theirs) if opponent else None,
    }
