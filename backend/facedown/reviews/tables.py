from sqlalchemy import Table, Text

from facedown.store.schema import metadata, owned_by, required

reviews = Table(
    "reviews", metadata, owned_by("match_id", "matches.id", primary_key=True), required("review", Text)
)
