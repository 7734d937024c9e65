"""One throw, from the hand until everything rests or has left the scene.

It runs on the event loop, so the missile's free flight is a formula, and pymunk takes over only
where it could touch something.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pymunk

from facedown.games.yukatan_jack.throw.missiles import FPS, GRAVITY, PAWN_HEIGHT, PAWN_WIDTH, Kind

FALLEN = 45  # degrees of lean that count as toppled; the pawn's tipping point is 26
USUAL_FRAMES = 3 * FPS
MOST_FRAMES = 4 * FPS  # for a pawn that is still on the brink

_HALF = PAWN_WIDTH / 2
_PAWN = [(-_HALF, 0), (_HALF, 0), (30, PAWN_HEIGHT), (-30, PAWN_HEIGHT)]
_STRIDE = 50  # no missile goes farther in a frame
_FAST = 500  # a missile above this speed needs finer steps


class Flight(NamedTuple):
    frames: list[list[int]]
    hit: int | None
    exact: tuple[float, ...] = ()  # where things ended, unrounded


class Motion(NamedTuple):
    x: float
    y: float
    angle: float
    vx: float
    vy: float


def toppled(frames: list[list[int]]) -> bool:
    return abs(frames[-1][5]) >= FALLEN


def simulate(kind: Kind, angle: float, power: float) -> Flight:
    frames: list[list[int]] = []
    flight = _fly(kind, math.radians(angle), power)
    now = next(flight)
    for then in flight:
        frames.append([round(now.x), round(now.y), round(math.degrees(now.angle)), kind.pawn_x, 0, 0])
        if _gone(kind, now.x):
            return Flight(frames, None)
        if _may_touch(kind, then):
            break
        now = then
    return _collide(kind, now, frames)


def _fly(kind: Kind, angle: float, power: float) -> Iterator[Motion]:
    """Each frame of a flight through empty air."""
    speed = kind.speed[0] + power * (kind.speed[1] - kind.speed[0])
    x: float
    y: float
    x, y = kind.hand
    vx, vy, turned = speed * math.cos(angle), speed * math.sin(angle), 0.0
    kept, fall, turn = 1 - kind.drag / FPS, kind.gravity / FPS, kind.spin * math.tau / FPS
    while True:
        yield Motion(x, y, turned, vx, vy)
        next_vx, next_vy = vx * kept, vy * kept - fall
        x += (vx + next_vx) / (2 * FPS)
        y += (vy + next_vy) / (2 * FPS)
        vx, vy, turned = next_vx, next_vy, turned + turn


def _gone(kind: Kind, x: float) -> bool:
    return not -kind.width < x < kind.scene_size[0] + kind.width


def _may_touch(kind: Kind, at: Motion) -> bool:
    radius = kind.radius
    return at.y < radius or (abs(at.x - kind.pawn_x) < _HALF + radius and at.y < PAWN_HEIGHT + radius)


def _collide(kind: Kind, start: Motion, frames: list[list[int]]) -> Flight:
    space, missile, pawn = _set_table(kind, start)
    gliding = True
    hit: int | None = None

    def touch(arbiter: pymunk.Arbiter) -> None:
        nonlocal gliding, hit
        gliding = False
        if pawn in arbiter.bodies:
            hit = len(frames)

    fast, still, standing = True, 0, frames[0][3:]
    while len(frames) < (MOST_FRAMES if 5 < abs(frames[-1][5]) < 85 else USUAL_FRAMES) and still < 4:
        near = hit is None and abs(frames[-1][0] - kind.pawn_x) < _HALF + kind.radius + _STRIDE
        ticks = 4 if fast else 2
        for _ in range(ticks):
            if gliding:
                missile.force = (0, kind.mass * (GRAVITY - kind.gravity))
            space.step(1 / (FPS * ticks))
            # Polled, because a collision handler would put the space's 400 KB in a reference cycle.
            if gliding or near:
                missile.each_arbiter(touch)
        before, frame = frames[-1], _pose(missile) + (standing if hit is None else _pose(pawn))
        frames.append(frame)
        gone = _gone(kind, frame[0])
        fast = not gone and math.hypot(frame[0] - before[0], frame[1] - before[1]) * FPS > _FAST
        settled = frame[3:] == before[3:] and not 0 < abs(frame[5]) < FALLEN
        if settled and hit is not None and len(frames) > hit + FPS:
            space.damping = 0.01  # the pawn has settled, so stop a rolling die quickly
        still = still + 1 if settled and (gone or frame[:3] == before[:3]) else 0
    return Flight(frames, hit, (*missile.position, missile.angle, *pawn.position, pawn.angle))


def _pose(body: pymunk.Body) -> list[int]:
    x, y = body.position
    return [round(x), round(y), round(math.degrees(body.angle))]


def _set_table(kind: Kind, start: Motion) -> tuple[pymunk.Space, pymunk.Body, pymunk.Body]:
    space = pymunk.Space()
    space.gravity, space.damping = (0, -GRAVITY), 0.7
    table = pymunk.Segment(space.static_body, (-9000, -100), (9000, -100), 100)
    table.friction = table.elasticity = 1

    pawn = pymunk.Body(1, 4400)
    pawn.center_of_gravity = (0, 95)
    pawn.position = (kind.pawn_x, 0)
    figure = pymunk.Poly(pawn, _PAWN)
    figure.friction, figure.elasticity = 0.9, 0.25

    missile = pymunk.Body(kind.mass, kind.mass * (kind.width**2 + kind.height**2) / 14)
    missile.position, missile.angle = (start.x, start.y), start.angle
    missile.velocity, missile.angular_velocity = (start.vx, start.vy), kind.spin * math.tau
    shape = pymunk.Poly(missile, kind.corners, radius=kind.rounding)
    shape.friction, shape.elasticity = kind.friction, kind.bounce

    space.add(table, pawn, figure, missile, shape)
    return space, missile, pawn
