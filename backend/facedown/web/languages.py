"""Which of the page's languages a browser gets."""

from collections.abc import Collection

COOKIE = "facedown-language"
DEFAULT = "en"


def _primary(tag: str) -> str:
    return tag.partition("-")[0].lower()


def choose_language(offered: Collection[str], chosen: str | None, accept_language: str) -> str:
    """The visitor's choice, or else the first offered language in Accept-Language, which browsers sort."""
    if chosen in offered and chosen is not None:
        return chosen
    exact = {language.lower(): language for language in offered}
    related = {_primary(tag): exact[tag] for tag in sorted(exact, reverse=True)}
    for part in accept_language.split(","):
        tag = part.partition(";")[0].strip().lower()
        if language := exact.get(tag) or related.get(_primary(tag)):
            return language
    return DEFAULT
