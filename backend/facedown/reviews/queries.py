"""The stored review of each match."""

import json
from typing import Any

from sqlalchemy import Connection, select

from facedown.reviews.tables import reviews
from facedown.store.drivers import upsert
from facedown.store.transaction import Transaction


def review_of(connection: Connection, match_id: str, format: int) -> Any:
    """None unless there is one in that format. The first format has no number."""
    text = connection.scalar(select(reviews.c.review).where(reviews.c.match_id == match_id))
    review = json.loads(text) if text else {}
    return review if review.pop("format", None) == format else None


def keep_review(transaction: Transaction, match_id: str, format: int, review: Any) -> None:
    text = json.dumps({"format": format, **review}, separators=(",", ":"))
    upsert(transaction.connection, reviews, {"match_id": match_id, "review": text})
