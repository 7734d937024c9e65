"""What has been done already: the ids of socket messages, and the keys of requests for new rooms.

changes.py writes both with the change itself.
"""

from sqlalchemy import Connection, bindparam, select

from facedown.domain.models import Receipt
from facedown.store.schema import idempotency_keys, receipts

_RECEIPT = select(receipts.c.seat).where(*(column == bindparam(column.name) for column in receipts.c))


def receipt_row(code: str, receipt: Receipt) -> dict[str, object]:
    # As bytes, since an id may hold a NUL, and PostgreSQL's text can't.
    return {"room_code": code, "seat": receipt.seat, "id": receipt.id.encode()}


def has_receipt(connection: Connection, code: str, receipt: Receipt) -> bool:
    return connection.execute(_RECEIPT, receipt_row(code, receipt)).first() is not None


def room_made_with(connection: Connection, player_id: str, key: str) -> str | None:
    query = select(idempotency_keys.c.room_code).filter_by(player_id=player_id, key=key)
    code: str | None = connection.scalar(query)
    return code
