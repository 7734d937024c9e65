"""Bans, and who was let in by an invitation."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("players", sa.Column("banned_at", sa.Double()))
    op.add_column("players", sa.Column("invited_at", sa.Double()))
    op.add_column("rooms", sa.Column("admitted_at", sa.Double()))
