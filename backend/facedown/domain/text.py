"""What all text from a player must be."""

import re
import unicodedata

from facedown.domain.errors import Refusal

_SPACE = r"[^\S\x1c-\x1f\x85]"  # Python counts those control characters as space


def check_text(text: str, what: str, longest: int) -> str:
    """Returns it trimmed, and otherwise as typed."""
    trimmed = text.strip()
    if any(unicodedata.category(letter) == "Cc" for letter in trimmed + re.sub(_SPACE, "", text)):
        raise Refusal(
            "invalid", f"A {what} can't hold control characters, such as a line break.", "hidden_characters"
        )
    if not 1 <= len(trimmed) <= longest:
        raise Refusal(
            "invalid",
            f"A {what} must have 1 to {longest} characters; this has {len(trimmed)}.",
            "text_length",
            most=longest,
            length=len(trimmed),
        )
    return trimmed


def check_lines(text: str, what: str, longest: int) -> str:
    """As `check_text`, but it may be empty, and may have tabs and line breaks of any system's kind."""
    trimmed = re.sub(r"\r\n?", "\n", text).strip()
    if trimmed:
        check_text(re.sub(r"[\n\t]", " ", trimmed), what, longest)
    return trimmed
