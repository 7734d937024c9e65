"""The one place where bytes from outside become values."""

import re
import unicodedata
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from facedown.engine.game import AnyGame
from facedown.matches.refusal import Refusal, invalid

_SPACE = r"[^\S\x1c-\x1f\x85]"  # Python counts those control characters as space


def parse_json(text: str, max_nesting: int) -> Any:
    try:
        value = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal("invalid", f"That is not well-formed JSON: {error}.") from None
    if text.count("[") + text.count("{") > max_nesting and _deeper_than(value, max_nesting):
        raise Refusal("invalid", f"JSON may nest at most {max_nesting} deep.")
    return value


def _deeper_than(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(item, depth - 1) for item in inner)


def players_text(text: str, what: str, longest: int) -> str:
    """A name or a chat line, trimmed and otherwise as typed."""
    trimmed = text.strip()
    if any(unicodedata.category(letter) == "Cc" for letter in trimmed + re.sub(_SPACE, "", text)):
        raise Refusal("invalid", f"A {what} can't hold control characters, such as a line break.")
    if not 1 <= len(trimmed) <= longest:
        raise Refusal("invalid", f"A {what} must have 1 to {longest} characters; this has {len(trimmed)}.")
    return trimmed


def parse_options(game: AnyGame, options: dict[str, Any] | None) -> Any:
    try:
        return game.options_type.model_validate(options or {})
    except ValidationError as error:
        raise invalid(error, "options") from None
