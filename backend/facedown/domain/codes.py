"""Codes and match ids, in Crockford's base 32, which has no letters that look alike."""

import re
import secrets
import time
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREADINGS = str.maketrans("OIL", "011")


def _spell(number: int, length: int) -> str:
    return "".join(_ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))


def new_room_code() -> str:
    return _spell(secrets.randbits(60), 12)


def new_match_id() -> str:
    """70 random bits, after the minute: matches in play then lie together in the database's indexes."""
    return (_spell(int(time.time() / 60), 6) + _spell(secrets.randbits(70), 14)).lower()


def room_code(typed: str) -> str | None:
    return _read(typed, 12)


def new_request_code() -> str:
    """Short enough to say aloud. It is no secret."""
    return _spell(secrets.randbits(30), 6)


def request_code(typed: str) -> str | None:
    return _read(typed, 6)


def _read(typed: str, length: int) -> str | None:
    """A code as it is stored, from any case, width, spacing or punctuation. None if it can't be one."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper().translate(_MISREADINGS)
    return code if re.fullmatch(f"[{_ALPHABET}]{{{length}}}", code) else None


def is_match_id(text: str) -> bool:
    return re.fullmatch(r"[0-9a-z]{20}", text) is not None
