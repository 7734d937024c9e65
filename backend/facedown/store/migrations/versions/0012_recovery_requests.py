"""Requests that the host approves, and which device made a device link."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "recovery_requests",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("hash", sa.Text, nullable=False, index=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        sa.Column("user_agent", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("approved", sa.Boolean, nullable=False),
    )
    op.add_column("transfers", sa.Column("made_by", sa.Text))
    op.create_index("ix_transfers_made_by", "transfers", ["made_by"])
