"""The core's tables; a feature adds its own to `metadata`. A change to any of them needs a migration.

Times are Unix seconds, except those in play time, which stands still while no server runs.
"""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)
from sqlalchemy.types import TypeEngine

metadata = MetaData()


def key(name: str, kind: type[TypeEngine[Any]]) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def required(name: str, kind: type[TypeEngine[Any]]) -> Column[Any]:
    return Column(name, kind, nullable=False)


def owned_by(name: str, target: str, **options: Any) -> Column[Any]:
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), nullable=False, **options)


players = Table(
    "players",
    metadata,
    key("id", Text),
    required("name", Text),
    required("created_at", Double),
    Column("banned_at", Double),
    Column("invited_at", Double),  # set until they give the passphrase
    Column("declared_bot", Boolean, server_default=false()),
    Column("erasing_since", Double),  # set until their chat lines up to that time are deleted
)

tokens = Table(
    "tokens",
    metadata,
    key("hash", Text),
    owned_by("player_id", "players.id", index=True),
    required("created_at", Double),
    Column("user_agent", Text),
    Column("last_seen", Double),
)

recoveries = Table(
    "recoveries",
    metadata,
    owned_by("player_id", "players.id", primary_key=True),
    Column("hash", Text, nullable=False, index=True),
)

transfers = Table(
    "transfers",
    metadata,
    key("hash", Text),
    owned_by("player_id", "players.id"),
    required("expires_at", Double),
    Column("made_by", Text, index=True),  # the hash of that device's token
)

recovery_requests = Table(
    "recovery_requests",
    metadata,
    key("code", Text),
    Column("hash", Text, nullable=False, index=True),
    owned_by("player_id", "players.id"),
    required("user_agent", Text),
    required("expires_at", Double),
    required("approved", Boolean),
)

rooms = Table(
    "rooms",
    metadata,
    key("code", Text),
    required("game", Text),
    required("options", Text),
    Column("clock_seconds", Double),
    Column("clock_increment", Double),
    required("pace", Text),
    Column("club_id", Text),
    Column("practice", Text),  # JSON: where its first match went on from
    Column("first_to", Integer),
    Column("follows", Text),  # JSON: the room before, and the player for whom the free seat is kept
    required("created_at", Double),
    required("updated_at", Double),
    Column("admitted_at", Double),  # when its code let a new player into a private server
    Column("removed_at", Double),  # from then on it has no seats, and only waits for its rows to be deleted
    # For optimistic locking of the room and of all its rows.
    required("revision", Integer),
    Column("draw_offer", Integer),
    Column("rematch_offer", Integer),
    Column("next_room", Text),  # JSON: its code, the seat that proposed it, and whether it was taken
    Column("showing", Text),  # JSON: the position that the players review
    Column("reviewing_0", Boolean),
    Column("reviewing_1", Boolean),
    # Where the current match stands. It is kept here so that a step is one update and one insert.
    Column("match_id", Text),
    Column("version", Integer),
    Column("acts_0", Integer),
    Column("acts_1", Integer),
    Column("waiting_0", Boolean),
    Column("waiting_1", Boolean),
    Column("seen_0", Boolean, server_default=true()),
    Column("seen_1", Boolean, server_default=true()),
    Column("first_seen", Integer),
    Column("begun", Boolean),
    Column("deadline", Double),  # play time
    Column("clock_0", Double),
    Column("clock_1", Double),
    Column("ticked_at", Double),  # play time
    Column("due_at", Double),  # play time: when a server must look at the room, though nobody is in it
    Index(
        "ix_rooms_club_id",
        "club_id",
        sqlite_where=text("club_id IS NOT NULL"),
        postgresql_where=text("club_id IS NOT NULL"),
    ),
    Index(
        "ix_rooms_due_at",
        "due_at",
        sqlite_where=text("due_at IS NOT NULL"),
        postgresql_where=text("due_at IS NOT NULL"),
    ),
)

seats = Table(
    "seats",
    metadata,
    owned_by("room_code", "rooms.code", primary_key=True),
    key("seat", Integer),
    Column("player_id", Text, ForeignKey("players.id"), index=True),
    Column("bot", Text),
    # How far the player has followed the match and the chat.
    Column("read_match", Text),
    Column("read_version", Integer),
    Column("read_chat", Integer),
    Column("alerts_off", Boolean, server_default=false()),
    Column("erasures", Integer, server_default="0"),  # raised when its chat lines are erased
)

matches = Table(
    "matches",
    metadata,
    key("id", Text),
    owned_by("room_code", "rooms.code", index=True),
    required("number", Integer),
    required("rules_version", Integer),
    required("seed", LargeBinary),
    Column("origins", Text),  # JSON: a practice match's, with the seeds of its copied steps
    required("started_at", Double),
    Column("ended_at", Double),
    Column("winner", Integer),
    Column("reason", Text),
)

# Written as a match starts, so that a player's latest ones are found without reading all their rooms.
participants = Table(
    "participants",
    metadata,
    owned_by("match_id", "matches.id", primary_key=True),
    key("seat", Integer),
    owned_by("player_id", "players.id"),
    required("game", Text),
    required("opponent", Text),  # a player's id, or a bot's level
    required("started_at", Double),
    Index("ix_participants_player", "player_id", "game", "started_at"),
    Index("ix_participants_opponent", "player_id", "game", "opponent", "started_at"),
)

steps = Table(
    "steps",
    metadata,
    owned_by("match_id", "matches.id", primary_key=True),
    key("version", Integer),
    Column("seat", Integer),
    Column("action", Text),
    required("events", Text),
    required("snapshot", LargeBinary),
    required("at", Double),
)

scores = Table(
    "scores",
    metadata,
    owned_by("match_id", "matches.id", primary_key=True),
    key("round", Integer),
    key("seat", Integer),
    required("points", Integer),
)

chat = Table(
    "chat",
    metadata,
    owned_by("room_code", "rooms.code", primary_key=True),
    key("revision", Integer),
    required("seat", Integer),
    required("text", Text),
    Column("phrase", Text),
    required("at", Double),
)

receipts = Table(
    "receipts",
    metadata,
    owned_by("room_code", "rooms.code", primary_key=True),
    key("seat", Integer),
    key("id", LargeBinary),
    sqlite_with_rowid=False,
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    owned_by("player_id", "players.id", primary_key=True),
    key("key", Text),
    owned_by("room_code", "rooms.code", index=True),
)

# The bus on SQLite.
notices = Table(
    "notices",
    metadata,
    Column("id", Integer, primary_key=True),
    required("text", Text),
    required("at", Double),
    sqlite_autoincrement=True,  # or an id would be used again once its row is deleted
)

site_values = Table("site_values", metadata, key("name", Text), required("value", Text))

heartbeat = Table(
    "heartbeat", metadata, key("id", Integer), required("beat_at", Double), required("play_time", Double)
)

servers = Table("servers", metadata, key("id", Text), required("beat_at", Double))

presence = Table(
    "presence",
    metadata,
    key("room_code", Text),
    key("server_id", Text),
    required("online_0", Boolean),
    required("online_1", Boolean),
    Column("looking_0", Boolean, server_default=false()),
    Column("looking_1", Boolean, server_default=false()),
    required("watchers", Integer),
    Column("arrival_0", Integer, server_default="0"),
    Column("arrival_1", Integer, server_default="0"),
)
