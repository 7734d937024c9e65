"""The throw's constants, in millimetres, seconds and degrees.

Changing any but `start` and `best` changes the kill rates and every record:
run scripts/kill_rates.py and bench/throw.py, and raise the rules' version.
"""

import math
from dataclasses import dataclass
from functools import cached_property

from facedown.games.yukatan_jack.wire import Missile, Scene

FPS = 30
GRAVITY = 2400.0  # a quarter of the real thing, so that the eye can follow

PAWN_WIDTH = 90
PAWN_HEIGHT = 230

POWER = (0.0, 1.0)


@dataclass(frozen=True, kw_only=True)
class Kind:
    name: Missile
    width: int
    height: int
    corners: tuple[tuple[float, float], ...]
    rounding: float  # added all round the corners
    mass: float  # the pawn's is 1
    bounce: float
    friction: float
    spin: float  # turns a second, counter-clockwise
    gravity_share: float  # the share of gravity that it feels until it hits something
    drag: float  # the share of its speed that the air takes in a second
    hand: tuple[int, int]
    pawn_x: int
    scene_size: tuple[int, int]  # the scene's width and height
    angle: tuple[float, float]
    speed: tuple[float, float]
    # Each of these is an angle and a power.
    tremor: tuple[float, float]
    start: tuple[float, float]  # the aim that a player is first offered
    best: tuple[float, float]  # as bench/throw.py finds it
    decent: tuple[float, float]  # "throw for me" aims here,
    scatter: tuple[float, float]  # give or take this much
    preview: float  # seconds of flight that the page draws while aiming

    @property
    def gravity(self) -> float:
        return GRAVITY * self.gravity_share

    @cached_property
    def radius(self) -> float:
        return max(math.hypot(*corner) for corner in self.corners) + self.rounding

    def scene(self) -> Scene:
        return {
            "size": {"width": self.scene_size[0], "height": self.scene_size[1]},
            "hand": {"x": self.hand[0], "y": self.hand[1]},
            "missile_size": {"width": self.width, "height": self.height},
            "pawn": {"x": self.pawn_x, "y": 0},
            "pawn_size": {"width": PAWN_WIDTH, "height": PAWN_HEIGHT},
            "fps": FPS,
        }


CARD = Kind(
    name="card",
    width=88,
    height=62,
    corners=((-38, -25), (38, -25), (38, 25), (-38, 25)),
    rounding=6,
    mass=0.19,
    bounce=0.3,
    friction=0.15,
    spin=-3.0,
    gravity_share=0.3,
    drag=0.35,
    hand=(170, 115),
    pawn_x=810,
    scene_size=(1100, 400),
    angle=(-10.0, 60.0),
    speed=(550.0, 1300.0),
    tremor=(10.0, 0.14),
    start=(18.0, 0.88),
    best=(17.0, 1.0),
    decent=(18.5, 0.91),
    scatter=(4.0, 0.06),
    preview=0.25,
)

BOULDER = Kind(
    name="boulder",
    width=56,
    height=56,
    corners=((10, 0), (5, 9), (-5, 9), (-10, 0), (-5, -9), (5, -9)),
    rounding=19,
    mass=0.303,
    bounce=0.5,
    friction=0.35,
    spin=-1.0,
    gravity_share=1.0,
    drag=0.0,
    hand=(170, 30),
    pawn_x=419,  # two card lengths between the die and the pawn's base
    scene_size=(760, 400),
    angle=(0.0, 80.0),
    speed=(550.0, 1100.0),
    tremor=(10.0, 0.16),
    start=(50.0, 0.96),
    best=(50.0, 1.0),
    decent=(50.0, 0.97),
    scatter=(4.0, 0.03),
    preview=0.12,
)
