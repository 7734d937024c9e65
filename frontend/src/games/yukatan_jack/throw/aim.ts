import { Stored } from "../../../kit/stored.svelte";
import type { Missile } from "../types";
import type { Aim, Point, ThrowPrompt } from "../wire";

const clamp = (value: number, [least, most]: number[]) => Math.min(most, Math.max(least, value));

/** The nearest aim that the prompt allows, in whole degrees and hundredths of power. */
export function allowed({ angle, power }: Aim, prompt: ThrowPrompt): Aim {
  return {
    angle: clamp(Math.round(angle), prompt.angle),
    power: clamp(Math.round(power * 100) / 100, prompt.power),
  };
}

const lastAims = new Stored<Partial<Record<Missile, Aim>>>("jack.aims", {});

/** The player's last aim with this missile, on the range or in a match, or else a fair one to start from. */
export const aimFor = (prompt: ThrowPrompt): Aim =>
  allowed(lastAims.current[prompt.missile] ?? prompt.start, prompt);

export function rememberAim(missile: Missile, aim: Aim): void {
  lastAims.current = { ...lastAims.current, [missile]: aim };
}

/** Points along the start of a flight, in the scene's millimetres. */
export function arcStart({ angle, power }: Aim, { arc, scene }: ThrowPrompt, count: number): Point[] {
  const speed = arc.speed[0] + power * (arc.speed[1] - arc.speed[0]);
  const radians = (angle * Math.PI) / 180;
  return Array.from({ length: count + 1 }, (_, index) => {
    const time = (arc.seconds * index) / count;
    return {
      x: scene.hand.x + speed * Math.cos(radians) * time,
      y: scene.hand.y + speed * Math.sin(radians) * time - (arc.gravity * time * time) / 2,
    };
  });
}
