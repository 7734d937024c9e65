"""The bus's notices, and the marks of work that is done in pieces."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.drop_table("announcements")  # only servers that were running read it
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.add_column("players", sa.Column("erasing_since", sa.Double))
    op.add_column("seats", sa.Column("erasures", sa.Integer, server_default="0"))
    op.add_column("rooms", sa.Column("removed_at", sa.Double))
    op.create_index("ix_challenges_challenger_id", "challenges", ["challenger_id"])
    no_room = sa.text("room_code IS NULL")
    op.create_index(
        "ix_alerts_occasion", "alerts", ["occasion"], sqlite_where=no_room, postgresql_where=no_room
    )
