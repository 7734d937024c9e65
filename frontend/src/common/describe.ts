// Clocks in words.
import words from "messages:app/common";
import type { Clock } from "../api/wire";
import { duration, roughDuration } from "../kit/format";

export function describeClock(clock: Clock | null): string {
  if (!clock) return words.noClock;
  const time = duration(clock.seconds);
  return clock.increment
    ? words.clockWithIncrement({ time, increment: duration(clock.increment) })
    : words.clock({ time });
}

export const describeTimeLeft = (seconds: number): string => words.timeLeft({ time: roughDuration(seconds) });
