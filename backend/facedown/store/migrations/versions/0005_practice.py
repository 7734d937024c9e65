"""Practice rooms, and the matches that their first one goes on from."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("practice", sa.Text()))
    op.add_column("matches", sa.Column("origins", sa.Text()))
