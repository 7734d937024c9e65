"""Which addresses an alert may be sent to, and what push services ask of a sender."""

import re
from collections.abc import Collection
from datetime import UTC
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

from facedown.domain.origins import origin_of

_BROWSERS_OWN = re.compile(
    r"https://("
    r"fcm\.googleapis\.com"  # Chrome, and most browsers made from it
    r"|jmt17\.google\.com"  # Chromium
    r"|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9.-]+\.push\.apple\.com"
    r"|[a-z0-9.-]+\.notify\.windows\.com"
    r")"
)

_FCM = ("https://fcm.googleapis.com", "https://jmt17.google.com")

_PUBLIC_HOST = re.compile(r"([a-z0-9-]+\.)+(?!(localhost|local|lan|home|internal|arpa|test)$)[a-z][a-z0-9-]+")
_NO_CONTACT = "mailto:facedown@example.org"

_FIRST_RETRY = 2
_LONGEST_BACKOFF = 60 * 60
_LONGEST_PAUSE = 24 * 60 * 60


def is_allowed(endpoint: str, listed_origins: Collection[str]) -> bool:
    origin = origin_of(endpoint)
    return origin is not None and (origin in listed_origins or bool(_BROWSERS_OWN.fullmatch(origin)))


def takes_topics(endpoint: str) -> bool:
    """To FCM a topic means a collapsible message, and after 20 of those it lets one through in 3 minutes."""
    return origin_of(endpoint) not in _FCM


def contact(home_url: str) -> str:
    """VAPID's `sub`. Apple refuses one that names localhost, or anything else that is no public host."""
    host = urlsplit(origin_of(home_url) or "").hostname or ""
    return f"https://{host}" if _PUBLIC_HOST.fullmatch(host) else _NO_CONTACT


def backoff(attempts: int) -> float:
    """Seconds to wait after that many attempts."""
    return min(_FIRST_RETRY * 3.0 ** (attempts - 1), _LONGEST_BACKOFF)


def pause_asked(retry_after: str, now: float) -> float:
    """The seconds in a Retry-After header, which holds a number or a date."""
    try:
        if retry_after.isdecimal():
            return min(int(retry_after), _LONGEST_PAUSE)
        date = parsedate_to_datetime(retry_after)
        return min(max(date.replace(tzinfo=date.tzinfo or UTC).timestamp() - now, 0), _LONGEST_PAUSE)
    except ValueError:
        return 0
