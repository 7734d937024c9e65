"""The hard Crypt's strategy: the layouts that it mixes, each with the two cards that it shows first."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from facedown.games.yukatan_jack.path import ALL_CARDS, KINDS


class Plan(NamedTuple):
    layout: str  # the kinds on spaces 1 to 12
    opening: tuple[int, ...]
    weight: int  # relative to the other plans with the same last card


def file_name(reveals: str) -> str:
    return f"crypt-{reveals}.txt"


def pack(plans: Iterable[Plan]) -> bytes:
    return "".join(f"{layout} {one} {two} {weight}\n" for layout, (one, two), weight in plans).encode()


@cache
def load(reveals: str) -> list[Plan]:
    lines = (files(__package__) / "strategies" / file_name(reveals)).read_text("ascii").splitlines()
    return [
        Plan(layout, (int(one), int(two)), int(weight)) for layout, one, two, weight in map(str.split, lines)
    ]


@cache
def chances(reveals: str) -> dict[Plan, float]:
    """The chance of each plan, the deal of its last card included."""
    totals = {last: sum(plan.weight for plan in load(reveals) if plan.layout[-1] == last) for last in KINDS}
    scale = {last: ALL_CARDS.count(last) / len(ALL_CARDS) / totals[last] for last in KINDS}
    return {plan: plan.weight * scale[plan.layout[-1]] for plan in load(reveals)}
