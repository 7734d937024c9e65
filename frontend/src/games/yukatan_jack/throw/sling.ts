// Where the throw's scene lies in its box, and which gestures throw. All in pixels.
import type { Aim, Scene, ThrowPrompt } from "../wire";
import { allowed } from "./aim";

/** How far behind the missile's edge the grip rests, and how far a finger on it may be from its middle. */
export const GRIP = { gap: 18, radius: 22 };
/** A phone takes a swipe from this near the screen's side for "back" or "forward". */
export const SCREEN_EDGE = 28;
/** A shorter pull is a slip, or a tap that wandered. */
const SHORTEST_PULL = 36;
/** In degrees: how far outside the allowed angles a pull still means the nearest of them. */
const LEEWAY = { flat: 20, steep: 8 };
/** Away from the sling, a steeper swipe is more likely a scroll. */
const STEEPEST_ELSEWHERE = 62;

export interface Stage {
  /** Pixels for a millimetre. */
  scale: number;
  /** Where the scene's origin lies. */
  left: number;
  floor: number;
  /** The length of a pull at full power. */
  fullPull: number;
  /** From the missile's middle to the grip at rest. */
  rest: number;
}

/** Leaves room behind the grip for a full pull, and keeps the grip inside the box at any angle. */
export function stageFor(
  width: number,
  height: number,
  { hand, pawn, pawn_size, missile_size }: Scene,
): Stage {
  const fullPull = Math.min(Math.max(width * 0.18, 64), 150);
  const [span, half] = [pawn.x + pawn_size.width - hand.x, missile_size.width / 2];
  const [behind, under] = [fullPull + GRIP.gap + 8, GRIP.gap + 16];
  const tall = pawn_size.height * 1.1;
  const scale = Math.min(
    (width - behind) / (span + half),
    (height - 14) / tall,
    (height - under) / (tall + half - hand.y),
  );
  const lowest = height - Math.max(14, under + (half - hand.y) * scale);
  return {
    scale,
    left: Math.max(behind + half * scale, (width - span * scale) / 2.3) - hand.x * scale,
    floor: Math.min(lowest, height * 0.6 + pawn_size.height * scale),
    fullPull,
    rest: GRIP.gap + half * scale,
  };
}

export interface Pull {
  /** How far the pointer has moved since the press. */
  dx: number;
  dy: number;
  atSling: boolean;
}

/** The aim of a pull away from Jack, or null for any other gesture. */
export function aimOf({ dx, dy, atSling }: Pull, { fullPull }: Stage, prompt: ThrowPrompt): Aim | null {
  const [length, angle] = [Math.hypot(dx, dy), (Math.atan2(dy, -dx) * 180) / Math.PI];
  const [flattest, steepest] = prompt.angle;
  const isLong = length >= Math.max(SHORTEST_PULL, fullPull * (atSling ? 0.35 : 0.7));
  const isBack =
    angle >= flattest - LEEWAY.flat && angle <= (atSling ? steepest + LEEWAY.steep : STEEPEST_ELSEWHERE);
  return isLong && isBack ? allowed({ angle, power: length / fullPull }, prompt) : null;
}
