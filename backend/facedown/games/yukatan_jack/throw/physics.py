"""One throw, simulated from the hand until the pawn's fate is plain."""

import math
from typing import NamedTuple

import pymunk

from facedown.games.yukatan_jack.throw.missiles import FPS, GRAVITY, PAWN_HEIGHT, PAWN_WIDTH, Kind

SUBSTEPS = 4
TICK = 1 / (FPS * SUBSTEPS)
MOST_FRAMES = 3 * FPS
FALLEN = 45  # degrees of lean, far past the point of no return


class Flight(NamedTuple):
    frames: list[list[int]]
    hit: int | None


def toppled(frames: list[list[int]]) -> bool:
    return abs(frames[-1][5]) >= FALLEN


def simulate(kind: Kind, angle: float, power: float) -> Flight:
    space = pymunk.Space()
    space.gravity = (0, -GRAVITY)
    table = pymunk.Segment(space.static_body, (-5000, -100), (5000, -100), 100)
    table.friction = table.elasticity = 1
    pawn, missile = pymunk.Body(), pymunk.Body()
    pawn.position, missile.position = (kind.pawn_x, 0), kind.hand
    half = PAWN_WIDTH / 2
    figure = pymunk.Poly(pawn, [(-half, 0), (half, 0), (25, PAWN_HEIGHT), (-25, PAWN_HEIGHT)])
    figure.mass, figure.friction, figure.elasticity = 1, 0.9, 0.2
    shape = pymunk.Circle(missile, kind.height / 2)
    shape.mass, shape.friction, shape.elasticity = kind.mass * 2, kind.friction, kind.bounce
    space.add(table, pawn, figure, missile, shape)
    speed = kind.speed[0] + power * (kind.speed[1] - kind.speed[0])
    missile.velocity = (speed * math.cos(math.radians(angle)), speed * math.sin(math.radians(angle)))
    missile.angular_velocity = kind.spin * math.tau
    frames: list[list[int]] = []
    hit = None
    while len(frames) < MOST_FRAMES:
        pose = (*missile.position, math.degrees(missile.angle), *pawn.position, math.degrees(pawn.angle))
        frames.append([round(value) for value in pose])
        if hit is None and frames[-1][5]:
            hit = len(frames) - 1
        for _ in range(SUBSTEPS):
            if hit is None:
                missile.force = (0, shape.mass * GRAVITY * (1 - kind.sink))
            space.step(TICK)
    return Flight(frames, hit)
