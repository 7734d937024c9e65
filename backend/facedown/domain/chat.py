from typing import Literal

from facedown.domain.errors import Refusal
from facedown.domain.text import check_text

Phrase = Literal["good_luck", "well_played", "good_game", "oops", "one_moment", "thanks"]

# Each page shows a phrase in its own language. These are for programs.
_IN_ENGLISH: dict[Phrase, str] = {
    "good_luck": "Good luck!",
    "well_played": "Well played",
    "good_game": "Good game",
    "oops": "Oops!",
    "one_moment": "One moment",
    "thanks": "Thanks!",
}


def chat_text(text: str | None, phrase: Phrase | None, longest: int) -> str:
    if phrase and text is None:
        return _IN_ENGLISH[phrase]
    if phrase or text is None:
        raise Refusal("invalid", "A chat message has either a text or a phrase.")
    return check_text(text, "chat line", longest)
