"""Devices, recovery links, how far each seat has read, announcements, and the name of the cookie."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("user_agent", sa.Text()))
    op.add_column("tokens", sa.Column("last_seen", sa.Double()))
    op.create_index("ix_tokens_player_id", "tokens", ["player_id"])
    op.create_table(
        "recoveries",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id"),
    )
    op.create_index("ix_recoveries_hash", "recoveries", ["hash"])

    op.add_column("seats", sa.Column("read_match", sa.Text()))
    op.add_column("seats", sa.Column("read_version", sa.Integer()))
    op.add_column("seats", sa.Column("read_chat", sa.Integer()))
    # What happened before counts as read, or every old room would ask for attention.
    for mark, source in (("read_match", "match_id"), ("read_version", "version"), ("read_chat", "revision")):
        op.execute(f"UPDATE seats SET {mark} = (SELECT {source} FROM rooms WHERE code = seats.room_code)")

    op.create_table(
        "announcements",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    site_values = op.create_table(
        "site_values",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.bulk_insert(site_values, [{"name": "cookie_name", "value": f"facedown_{secrets.token_hex(4)}"}])
