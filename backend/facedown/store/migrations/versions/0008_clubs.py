"""Clubs, with their members, challenges, ratings and tournaments."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _required(name: str, kind: Any, primary_key: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, primary_key=primary_key, autoincrement=False)


def _owner(name: str, target: str, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), nullable=False, **options)


def upgrade() -> None:
    op.add_column("rooms", sa.Column("club_id", sa.Text))
    in_a_club = sa.text("club_id IS NOT NULL")
    op.create_index(
        "ix_rooms_club_id", "rooms", ["club_id"], sqlite_where=in_a_club, postgresql_where=in_a_club
    )
    op.create_table(
        "clubs",
        _required("id", sa.Text, True),
        sa.Column("code", sa.Text, nullable=False, index=True, unique=True),
        _required("name", sa.Text),
        _required("created_at", sa.Double),
        _required("revision", sa.Integer),
    )
    op.create_table(
        "members",
        _owner("club_id", "clubs.id", primary_key=True),
        _owner("player_id", "players.id", primary_key=True, index=True),
        _required("organiser", sa.Boolean),
        _required("joined_at", sa.Double),
        sa.Column("left_at", sa.Double),
        sa.Column("barred_code", sa.Text),
    )
    op.create_table(
        "members_online", _required("server_id", sa.Text, True), _required("player_id", sa.Text, True)
    )
    op.create_table(
        "challenges",
        _required("id", sa.Text, True),
        _owner("club_id", "clubs.id", index=True),
        _owner("challenger_id", "players.id"),
        sa.Column("opponent_id", sa.Text),
        _required("terms", sa.Text),
        _required("expires_at", sa.Double),
        _required("status", sa.Text),
        sa.Column("room_code", sa.Text),
    )
    op.create_table(
        "ratings",
        _owner("club_id", "clubs.id", primary_key=True),
        _owner("player_id", "players.id", primary_key=True),
        _required("game", sa.Text, True),
        _required("mu", sa.Double),
        _required("sigma", sa.Double),
        _required("matches", sa.Integer),
    )
    op.create_table(
        "rated_matches",
        _required("match_id", sa.Text, True),
        _owner("club_id", "clubs.id"),
        _required("game", sa.Text),
        _required("player_0", sa.Text),
        _required("player_1", sa.Text),
        sa.Column("winner", sa.Integer),
        _required("rating_0", sa.Integer),
        _required("rating_1", sa.Integer),
        _required("ended_at", sa.Double),
    )
    op.create_index("ix_rated_matches_club_id", "rated_matches", ["club_id", "ended_at"])
    op.create_table(
        "tournaments",
        _required("id", sa.Text, True),
        _owner("club_id", "clubs.id", index=True),
        _required("terms", sa.Text),
        sa.Column("rounds", sa.Integer),
        _required("created_at", sa.Double),
        _required("stopped", sa.Boolean),
    )
    op.create_table(
        "entrants",
        _owner("tournament_id", "tournaments.id", primary_key=True),
        _owner("player_id", "players.id", primary_key=True),
        _required("number", sa.Integer),
        _required("withdrawn", sa.Boolean),
    )
    op.create_table(
        "pairings",
        _owner("tournament_id", "tournaments.id", primary_key=True),
        _required("round", sa.Integer, True),
        _required("board", sa.Integer, True),
        _required("player_0", sa.Text),
        sa.Column("player_1", sa.Text),
        sa.Column("room_code", sa.Text, index=True),
        sa.Column("match_id", sa.Text),
        sa.Column("winner", sa.Integer),
        sa.Column("reason", sa.Text),
        sa.Column("deadline", sa.Double, index=True),
    )
    op.create_table(
        "rulings",
        _owner("tournament_id", "tournaments.id", primary_key=True),
        _required("number", sa.Integer, True),
        _required("ruling", sa.Text),
    )
