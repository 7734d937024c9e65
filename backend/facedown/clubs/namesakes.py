"""Numbers that tell apart members of one name. They go by who joined first, and outlast leaving."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from itertools import count


def number_namesakes(names: Mapping[str, str]) -> dict[str, int]:
    """`names` is by id, of all who were ever members, in the order of joining."""
    alike = defaultdict(list)
    for id, name in names.items():
        alike[unicodedata.normalize("NFC", name).lower()].append(id)
    numbers: dict[str, int] = {}
    for name, ids in alike.items():
        if len(ids) > 1:
            free = (number for number in count(1) if numbered(name, number) not in alike)
            numbers.update(zip(ids, free, strict=False))
    return numbers


def numbered(name: str, number: int | None) -> str:
    return name if number is None else f"{name} ({number})"
