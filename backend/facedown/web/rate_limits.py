"""How often and how much one address, player or socket may ask."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.types import Scope

from facedown.domain.errors import Refusal
from facedown.settings import Settings

MINUTE = 60
HOUR = 3600

_FLOOD = 2000  # messages past the limit in a minute, after which a socket is closed
_HEALTH_CHECKS = 300  # in a minute
_ROUNDING = 1e-5  # seconds


def address_of(scope: Scope) -> str:
    """One household has a whole IPv6 /64, so that counts as one address."""
    host: str = (scope.get("client") or ("",))[0]
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


class Rate:
    """A token bucket for each key, kept as the one moment at which it will be full again.

    The `limits` library would do, but its memory store walks every key from a timer thread.
    """

    def __init__(self, count: int, seconds: float, what: str, enabled: bool) -> None:
        self._cost = seconds / count if enabled else 0
        self._seconds = seconds
        self._what = what
        self._full_at: dict[object, float] = {}
        self._swept_at = time.monotonic()

    def spend(self, key: object) -> None:
        if wait := self.take(key):
            wait = max(round(wait), 1)
            raise Refusal(
                "rate_limited", f"Too many {self._what}. Try again in {wait} s.", "too_often", seconds=wait
            )

    def take(self, key: object) -> float:
        """Takes a token if there is one. Otherwise returns the seconds until there is."""
        return self._cost and (self.wait(key) or self.reserve(key))

    def wait(self, key: object) -> float:
        """The seconds until there is a token."""
        short = self._full_at.get(key, 0) + self._cost - time.monotonic() - self._seconds
        return short if self._cost and short > _ROUNDING else 0

    def reserve(self, key: object, tokens: int = 1) -> float:
        """Takes tokens even if they are yet to come. Returns the seconds until the first does."""
        if not self._cost:
            return 0
        now, wait = time.monotonic(), self.wait(key)
        if now - self._swept_at > MINUTE:
            self._swept_at = now
            self._full_at = {key: full_at for key, full_at in self._full_at.items() if full_at > now}
        self._full_at[key] = max(self._full_at.get(key, now), now) + tokens * self._cost
        return wait

    def refund(self, key: object) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._cost


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        on = settings.rate_limits
        self.messages = Rate(settings.messages_per_second * 4, 4, "messages", on)
        self.floods = Rate(_FLOOD, MINUTE, "refused messages", on)
        self.chat = Rate(settings.chat_per_minute, MINUTE, "chat lines", on)
        self.requests = Rate(settings.requests_per_minute, MINUTE, "requests from this address", on)
        # Counted apart, so that a monitor is heard from a busy address. Each is a write to the disk.
        self.health_checks = Rate(_HEALTH_CHECKS, MINUTE, "health checks from this address", on)
        self.players = Rate(settings.players_per_hour, HOUR, "new players or names from this address", on)
        self.rooms = Rate(settings.rooms_per_hour, HOUR, "new rooms from this address", on)
        self.rematches = Rate(settings.rematches_per_hour, HOUR, "rematches from this address", on)
        self.guesses = Rate(settings.passphrase_guesses_per_hour, HOUR, "wrong passphrases", on)
        self.drills = Rate(settings.practice_per_minute, MINUTE, "tries at a drill or a lesson", on)
        self.challenges = Rate(settings.challenges_per_hour, HOUR, "challenges", on)
        self.hints = Rate(settings.hints_per_minute, MINUTE, "hints", on)
        self.replays = Rate(settings.replays_per_minute, MINUTE, "replays, records and dossiers", on)
        self.reviews = Rate(settings.reviews_per_hour, HOUR, "new reviews from this address", on)
        self.sockets: Counter[str] = Counter()
        self._most_sockets = settings.sockets_per_address if on else None

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        self.requests.spend(address)
        if self._most_sockets and self.sockets[address] >= self._most_sockets:
            raise Refusal(
                "rate_limited",
                "Too many sockets are open from this address. Close some tabs.",
                "too_many_sockets",
            )
        self.sockets[address] += 1
        try:
            yield
        finally:
            self.sockets[address] -= 1
            if not self.sockets[address]:
                del self.sockets[address]
