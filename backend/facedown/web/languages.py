"""Which of the page's languages a browser gets."""

from collections.abc import Collection

COOKIE = "facedown-language"
DEFAULT = "en"
_PSEUDO = "en-XA"  # only for one who asks for it by the cookie


def _primary(tag: str) -> str:
    return tag.partition("-")[0].lower()


def choose_language(offered: Collection[str], chosen: str | None, accept_language: str) -> str:
    """The visitor's own choice, or else the browser's first that we have. Browsers list the best first."""
    if chosen in offered and chosen is not None:
        return chosen
    exact = {language.lower(): language for language in offered if language != _PSEUDO}
    related = {_primary(tag): exact[tag] for tag in sorted(exact, reverse=True)}
    for part in accept_language.split(","):
        tag = part.partition(";")[0].strip().lower()
        if language := exact.get(tag) or related.get(_primary(tag)):
            return language
    return DEFAULT
