from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, false, text

from facedown.store.schema import key, metadata, owned_by, required

clubs = Table(
    "clubs",
    metadata,
    key("id", Text),
    Column("code", Text, nullable=False, index=True, unique=True),  # of its link, which can be replaced
    required("name", Text),
    required("created_at", Double),
    # For optimistic locking. A request raises it; a match's result does not, so play can't starve a request.
    required("revision", Integer),
    Column("notice", Text, server_default=""),
    Column("meeting", Text),  # JSON
)

members = Table(
    "members",
    metadata,
    owned_by("club_id", "clubs.id", primary_key=True),
    owned_by("player_id", "players.id", primary_key=True, index=True),
    required("organiser", Boolean),
    required("joined_at", Double),  # the first time
    Column("left_at", Double),  # the row stays, since results name them
    Column("barred_code", Text),  # of a removed member: the club's code then, which no longer admits them
)

members_online = Table("members_online", metadata, key("server_id", Text), key("player_id", Text))

challenges = Table(
    "challenges",
    metadata,
    key("id", Text),
    owned_by("club_id", "clubs.id", index=True),
    owned_by("challenger_id", "players.id", index=True),
    Column("opponent_id", Text),  # null while it is open to anyone
    required("terms", Text),
    required("lapses_at", Double),  # play time
    required("status", Text),
    Column("room_code", Text),
)

ratings = Table(
    "ratings",
    metadata,
    owned_by("club_id", "clubs.id", primary_key=True),
    owned_by("player_id", "players.id", primary_key=True),
    key("game", Text),
    required("mu", Double),
    required("sigma", Double),
    required("matches", Integer),
)

rated_matches = Table(
    "rated_matches",
    metadata,
    key("match_id", Text),
    owned_by("club_id", "clubs.id"),
    required("game", Text),
    required("player_0", Text),
    required("player_1", Text),
    Column("winner", Integer),
    required("rating_0", Integer),  # after the match
    required("rating_1", Integer),
    Column("before_0", Integer),
    Column("before_1", Integer),
    required("ended_at", Double),
    Index("ix_rated_matches_club_id", "club_id", "ended_at"),
)

# Rematches that were dealt when one of the players was no member.
unrated_matches = Table("unrated_matches", metadata, owned_by("match_id", "matches.id", primary_key=True))

tournaments = Table(
    "tournaments",
    metadata,
    key("id", Text),
    owned_by("club_id", "clubs.id", index=True),
    required("terms", Text),
    Column("rounds", Integer),
    required("created_at", Double),
    required("stopped", Boolean),
    Column("break_seconds", Double),
    Column("changed_at", Double, server_default="0"),  # play time
    Column("due_at", Double, index=True),  # play time
    Column("champions", Text, server_default="[]"),  # JSON
    Column("plain_buchholz", Boolean, server_default=false()),
)

entrants = Table(
    "entrants",
    metadata,
    owned_by("tournament_id", "tournaments.id", primary_key=True),
    owned_by("player_id", "players.id", primary_key=True),
    required("number", Integer),
    required("withdrawn", Boolean),
    Column("sitting_out", Boolean, server_default=false()),
)

pairings = Table(
    "pairings",
    metadata,
    owned_by("tournament_id", "tournaments.id", primary_key=True),
    key("round", Integer),
    key("board", Integer),
    required("player_0", Text),
    Column("player_1", Text),
    Column("room_code", Text, index=True),
    Column("match_id", Text),
    Column("winner", Integer),
    Column("reason", Text),
    Index(
        "ix_pairings_open",
        "tournament_id",
        sqlite_where=text("reason IS NULL"),
        postgresql_where=text("reason IS NULL"),
    ),
)

rulings = Table(
    "rulings",
    metadata,
    owned_by("tournament_id", "tournaments.id", primary_key=True),
    key("number", Integer),
    required("ruling", Text),
)
