"""The club trap: the Crypt aims, the hand shakes, and the physics decides."""

import hashlib
import json
import math
import platform
from functools import cache

import pymunk

from facedown.engine.chance import Chance
from facedown.engine.types import Illegal
from facedown.games.yukatan_jack.throw.missiles import BOULDER, CARD, POWER, Kind
from facedown.games.yukatan_jack.throw.physics import simulate, toppled
from facedown.games.yukatan_jack.wire import Action, Aim, Event, Options, Thrown, ThrowPrompt


def missile(options: Options) -> Kind:
    return BOULDER if options.boulder else CARD


def best_aim(options: Options) -> Aim:
    angle, power = missile(options).best
    return {"angle": angle, "power": power}


def prompt(options: Options) -> ThrowPrompt:
    kind = missile(options)
    return {
        "kind": "throw",
        "missile": kind.name,
        "angle": list(kind.angle),
        "power": list(POWER),
        "start": {"angle": kind.start[0], "power": kind.start[1]},
        "best": best_aim(options),
        "scene": kind.scene(),
        "arc": {
            "speed": list(kind.speed),
            "gravity": kind.gravity,
            "seconds": kind.preview,
            "tremor": {"angle": kind.tremor[0], "power": kind.tremor[1]},
        },
    }


def attempt(
    options: Options, requested: Aim | None, chance: Chance, recorded: Thrown | None = None
) -> Thrown:
    """Makes one throw. If `recorded` is given, its frames are used in place of a simulation."""
    kind = missile(options)
    aim, tremor = _aim_and_tremor(kind, requested, chance)
    if recorded is None:
        frames, hit, _ = simulate(kind, aim["angle"] + tremor["angle"], aim["power"] + tremor["power"])
        physics = fingerprint()
    else:
        frames, hit, physics = recorded["frames"], recorded["hit"], recorded["physics"]
    return {
        "kind": "thrown",
        "missile": kind.name,
        "killed": toppled(frames),
        "hit": hit,
        "aim": aim,
        "assisted": requested is None,
        "tremor": tremor,
        "scene": kind.scene(),
        "frames": frames,
        "physics": physics,
        "checksum": _digest(json.dumps([physics, hit, frames], separators=(",", ":"))),
    }


def drill(options: Options, action: Action, chance: Chance) -> list[Event]:
    if action["kind"] != "throw":
        raise Illegal("Only the throw can be practised.")
    return [attempt(options, action["aim"], chance)]


def _aim_and_tremor(kind: Kind, requested: Aim | None, chance: Chance) -> tuple[Aim, Aim]:
    """The aim and the tremor. Integer arithmetic keeps them the same on every machine."""
    if requested is None:
        aim = _near(kind.decent, kind.scatter, chance)
    else:
        for name, value, (least, most) in (
            ("angle", requested["angle"], kind.angle),
            ("power", requested["power"], POWER),
        ):
            if not least <= value <= most:
                raise Illegal(f"The {name} must be from {least:g} to {most:g}.")
        aim = {"angle": requested["angle"], "power": requested["power"]}
    return aim, _near((0, 0), kind.tremor, chance)


def _near(middle: tuple[float, float], spread: tuple[float, float], chance: Chance) -> Aim:
    """A random aim near `middle`, in thousandths, from a triangular distribution."""
    values = []
    for centre, most in zip(middle, spread, strict=True):
        sides = round(most * 1000) + 1
        values.append((round(centre * 1000) + chance.below(sides) - chance.below(sides)) / 1000)
    return {"angle": values[0], "power": values[1]}


@cache
def fingerprint() -> str:
    """Two machines that agree on this are taken to simulate every throw alike.

    The digest covers unrounded numbers, so it changes if even the last bit of a sum or a sine does.
    """
    probes = [
        simulate(kind, kind.decent[0] + off, kind.decent[1]) for kind in (CARD, BOULDER) for off in (-9, 0, 5)
    ]
    sines = [(math.sin(number / 97), math.cos(number / 97)) for number in range(2000)]
    return (
        f"pymunk {pymunk.version} {platform.system()} {platform.machine()} {_digest(repr((probes, sines)))}"
    )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
