"""Receipts, and whether each seat has seen its match."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("room_code", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["room_code"], ["rooms.code"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("room_code", "seat", "id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "idempotency_keys",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("room_code", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["room_code"], ["rooms.code"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id", "key"),
    )
    op.create_index("ix_idempotency_keys_room_code", "idempotency_keys", ["room_code"])
    for seat in (0, 1):
        # Both seats of an earlier match count as having seen it, since its clocks have been running.
        op.add_column("rooms", sa.Column(f"seen_{seat}", sa.Boolean(), server_default=sa.true()))
        op.add_column("presence", sa.Column(f"looking_{seat}", sa.Boolean(), server_default=sa.false()))
