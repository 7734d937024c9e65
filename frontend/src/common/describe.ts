// Players and clocks in words.
import words from "messages:app/common";
import type { Clock, Named } from "../api/wire";
import { duration, roughDuration } from "../kit/format";

/** The badge comes first, so that it shows where a long name is cut short. */
export const badged = (name: string, declaredBot = false): string =>
  declaredBot ? words.bot({ name }) : name;

export const opponentName = ({ name, bot, declared_bot }: Named): string =>
  bot ? words.computer({ level: bot }) : badged(name, declared_bot);

export function describeClock(clock: Clock | null): string {
  if (!clock) return words.noClock;
  const time = duration(clock.seconds);
  return clock.increment
    ? words.clockWithIncrement({ time, increment: duration(clock.increment) })
    : words.clock({ time });
}

export const describeTimeLeft = (seconds: number): string => words.timeLeft({ time: roughDuration(seconds) });
