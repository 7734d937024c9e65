"""Rounds that start by themselves, sitting out, champions, and a club's notice and meeting."""

from itertools import combinations
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_IN_GOOD_STANDING = "left_at IS NULL AND player_id IN (SELECT id FROM players WHERE banned_at IS NULL)"


def upgrade() -> None:
    op.add_column("clubs", sa.Column("notice", sa.Text, server_default=""))
    op.add_column("clubs", sa.Column("meeting", sa.Text))
    op.add_column("entrants", sa.Column("sitting_out", sa.Boolean, server_default=sa.false()))
    op.add_column("rated_matches", sa.Column("before_0", sa.Integer))
    op.add_column("rated_matches", sa.Column("before_1", sa.Integer))
    op.add_column("tournaments", sa.Column("break_seconds", sa.Double))
    op.add_column("tournaments", sa.Column("changed_at", sa.Double, server_default="0"))
    op.add_column("tournaments", sa.Column("due_at", sa.Double))
    op.add_column("tournaments", sa.Column("champions", sa.Text, server_default="[]"))
    op.add_column("tournaments", sa.Column("plain_buchholz", sa.Boolean, server_default=sa.false()))
    op.create_index("ix_tournaments_due_at", "tournaments", ["due_at"])
    # Each is due, so that the server works out its champions, and is too old for its players to reopen.
    op.execute("UPDATE tournaments SET due_at = 0, changed_at = -1000000")

    for row in _rows("SELECT id, rounds, stopped FROM tournaments WHERE rounds IS NOT NULL"):
        if _is_finished(row):
            _run("UPDATE tournaments SET plain_buchholz = :yes WHERE id = :id", yes=True, id=row.id)

    run_by_nobody = f"id NOT IN (SELECT club_id FROM members WHERE organiser AND {_IN_GOOD_STANDING})"
    for club in _rows(f"SELECT id FROM clubs WHERE {run_by_nobody}"):
        members = f"SELECT player_id FROM members WHERE club_id = :id AND {_IN_GOOD_STANDING}"
        eldest = f"{members} ORDER BY joined_at LIMIT 1"
        _run(
            f"UPDATE members SET organiser = :yes WHERE club_id = :id AND player_id = ({eldest})",
            yes=True,
            id=club.id,
        )


def _is_finished(tournament: Any) -> bool:
    """As the earlier release had it."""
    pairings = _rows("SELECT * FROM pairings WHERE tournament_id = :id", id=tournament.id)
    if not pairings or any(each.reason is None for each in pairings):
        return False
    active = _rows(
        "SELECT player_id FROM entrants WHERE tournament_id = :id AND NOT withdrawn", id=tournament.id
    )
    met = {frozenset((each.player_0, each.player_1)) for each in pairings}
    all_met = all(frozenset((one.player_id, two.player_id)) in met for one, two in combinations(active, 2))
    return bool(tournament.stopped) or all_met or max(each.round for each in pairings) == tournament.rounds


def _run(sql: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), values)


def _rows(sql: str, **values: object) -> list[Any]:
    return list(_run(sql, **values))
