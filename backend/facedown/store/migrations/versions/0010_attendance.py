"""Whether a match has begun, and deadlines in play time.

An open pairing's deadline depends on the settings, so the server sets it as it starts.
"""

import time

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_PLAY_TIME = "(SELECT play_time FROM heartbeat)"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("first_seen", sa.Integer))
    op.add_column("rooms", sa.Column("begun", sa.Boolean))
    op.add_column("rooms", sa.Column("deadline", sa.Double))
    op.execute(
        "UPDATE rooms SET begun = (seen_0 AND seen_1),"
        " first_seen = CASE WHEN seen_0 THEN 0 WHEN seen_1 THEN 1 END WHERE match_id IS NOT NULL"
    )
    op.execute(f"UPDATE rooms SET ticked_at = {_PLAY_TIME} WHERE NOT begun")
    for name in ("arrival_0", "arrival_1"):
        op.add_column("presence", sa.Column(name, sa.Integer, server_default="0"))

    op.drop_index("ix_pairings_deadline", "pairings")
    op.drop_column("pairings", "deadline")
    is_open = sa.text("reason IS NULL")
    op.create_index(
        "ix_pairings_open", "pairings", ["tournament_id"], sqlite_where=is_open, postgresql_where=is_open
    )

    op.alter_column("challenges", "expires_at", new_column_name="lapses_at")
    op.execute(f"UPDATE challenges SET lapses_at = lapses_at - {time.time()} + {_PLAY_TIME}")
    op.add_column("alerts", sa.Column("lapses_at", sa.Double))
    op.add_column("alerts", sa.Column("urgent", sa.Boolean, server_default=sa.false()))
    op.execute("UPDATE alerts SET lapses_at = (SELECT lapses_at FROM challenges WHERE id = alerts.occasion)")

    op.create_table(
        "unrated_matches",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    )
    op.execute(
        "INSERT INTO unrated_matches SELECT DISTINCT matches.id FROM rooms"
        " JOIN matches ON matches.id = rooms.match_id JOIN seats ON seats.room_code = rooms.code"
        " JOIN members ON members.club_id = rooms.club_id AND members.player_id = seats.player_id"
        " WHERE matches.reason IS NULL AND members.left_at < matches.started_at"
    )
