"""Practice rooms, and the matches that their first one goes on from."""

import sqlalchemy as sa
from alembic import op

revision = "0002p"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("practice", sa.Text()))
    op.add_column("matches", sa.Column("origins", sa.Text()))
