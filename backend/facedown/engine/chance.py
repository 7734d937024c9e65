"""All of a match's random numbers, derived from one secret seed.

Saved records depend on every detail here; docs/reference/fair-deal.md spells them out.
"""

import hashlib
import hmac
import secrets
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

_SPAN = 2**64


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Chance:
    """The draws of the step that makes `version`. Version 0 is the first deal."""

    __slots__ = ("_drawn", "_seed", "_version")

    def __init__(self, seed: bytes, version: int) -> None:
        self._seed = seed
        self._version = version
        self._drawn = 0

    def _draw(self) -> int:
        digest = hmac.digest(self._seed, f"{self._version}:{self._drawn}".encode(), "sha256")
        self._drawn += 1
        return int.from_bytes(digest[:8], "big")

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1, each as likely."""
        fair = _SPAN - _SPAN % limit  # rejection sampling, to avoid modulo bias
        while (drawn := self._draw()) >= fair:
            pass
        return drawn % limit

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return (self._draw() >> 11) / 2**53

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
