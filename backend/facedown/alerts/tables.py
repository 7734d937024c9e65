from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
    text,
)

from facedown.store.schema import key, metadata, owned_by, required

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    key("id", Text),  # the hash of the endpoint
    owned_by("player_id", "players.id", index=True),
    owned_by("token_hash", "tokens.hash", index=True),
    required("endpoint", Text),
    required("public_key", LargeBinary),
    required("auth_secret", LargeBinary),
    required("home_url", Text),
    required("renewed_at", Double),
    required("paused_until", Double),
)

alerts = Table(
    "alerts",
    metadata,
    owned_by("subscription_id", "push_subscriptions.id", primary_key=True),
    key("path", Text),
    key("kind", Text),
    required("occasion", Text),
    Column("room_code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), index=True),
    required("details", Text),
    Column("due_at", Double),  # play time
    Column("lapses_at", Double),  # play time
    Column("urgent", Boolean, server_default=false()),
    Column("send_at", Double, index=True),  # null once it is sent
    required("attempts", Integer),
    required("created_at", Double),
    Index(
        "ix_alerts_occasion",
        "occasion",
        sqlite_where=text("room_code IS NULL"),
        postgresql_where=text("room_code IS NULL"),
    ),
)
