"""A player's name is shown inside other people's sentences, so it must draw something and affect nothing."""

import re
import unicodedata

from facedown.domain.errors import Refusal
from facedown.domain.text import check_text

# The separators of lines and paragraphs, and the marks that embed, override or isolate a direction.
_LAYOUT_MARKS = re.compile("[\u2028-\u202e\u2066-\u2069]")
# Blank, though Unicode calls them letters or symbols: Hangul's fillers, Braille's blank, a null notehead.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def check_name(text: str, longest: int) -> str:
    name = check_text(text, "name", longest)
    if _LAYOUT_MARKS.search(name):
        raise Refusal(
            "invalid",
            "A name can't hold hidden marks that break a line or turn text around.",
            "hidden_characters",
        )
    if not any(map(_draws, name)):
        raise Refusal("invalid", "A name must have a character that can be seen.", "blank_name")
    return name


def _draws(character: str) -> bool:
    category = unicodedata.category(character)
    # Unassigned ones may be emoji that are newer than this Python, but for those reserved to draw nothing.
    reserved = (
        character == "\u2065"
        or "\ufff0" <= character <= "\ufff8"
        or "\U000e0000" <= character <= "\U000e0fff"
    )
    return not (category == "Cf" or category[0] in "MZ" or character in _BLANKS or reserved)


def isolated(name: str) -> str:
    """For a sentence in plain text. Names from before they were checked may hold layout marks."""
    name = _LAYOUT_MARKS.sub("", name)
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in name)
    return f"\u2068{name}\u2069" if right_to_left else name


def badged(name: str, declared_bot: bool) -> str:
    """For text that is shown outside the page, which adds the same badge itself."""
    return f"[BOT] {name}" if declared_bot else name
