"""Series, a room's shared review, the room that follows it, and quick phrases."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("first_to", sa.Integer))
    for name in ("follows", "showing", "next_room"):
        op.add_column("rooms", sa.Column(name, sa.Text))
    for name in ("reviewing_0", "reviewing_1"):
        op.add_column("rooms", sa.Column(name, sa.Boolean))
    op.add_column("chat", sa.Column("phrase", sa.Text))
