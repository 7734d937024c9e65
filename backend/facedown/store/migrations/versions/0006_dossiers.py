"""Who met whom in each match, and which players are programs."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("players", sa.Column("declared_bot", sa.Boolean(), server_default=sa.false()))
    op.create_table(
        "participants",
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("opponent", sa.Text(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("match_id", "seat"),
    )
    op.execute(
        """
        INSERT INTO participants (match_id, seat, player_id, game, opponent, started_at)
        SELECT matches.id, mine.seat, mine.player_id, rooms.game,
               coalesce(theirs.player_id, theirs.bot), matches.started_at
        FROM matches
        JOIN rooms ON rooms.code = matches.room_code AND rooms.practice IS NULL
        JOIN seats AS mine ON mine.room_code = rooms.code AND mine.player_id IS NOT NULL
        JOIN seats AS theirs ON theirs.room_code = rooms.code AND theirs.seat <> mine.seat
        """
    )
    op.create_index("ix_participants_player", "participants", ["player_id", "game", "started_at"])
    op.create_index(
        "ix_participants_opponent", "participants", ["player_id", "game", "opponent", "started_at"]
    )
