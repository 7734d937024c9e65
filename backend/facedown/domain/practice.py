"""Where a practice match begins: at one version of a finished match."""

from typing import NamedTuple

from facedown.domain.models import Step
from facedown.engine.record import Origin
from facedown.engine.types import Seat


class PracticeStart(NamedTuple):
    rules_version: int
    step: Step
    origins: list[Origin]  # the last one's match has the steps to copy


def origins_at(match_id: str, seed: bytes, origins: list[Origin], version: int, seat: Seat) -> list[Origin]:
    """For a match that goes on from that one, which may itself be practice and have `origins`."""
    in_force = next((each["seed"] for each in origins if each["version"] >= version), seed.hex())
    earlier = [each for each in origins if each["version"] < version]
    return [*earlier, {"match": match_id, "version": version, "seat": seat, "seed": in_force}]
