// The review's shares as whole percentages. Only seat 0's are rounded, and the rest is subtraction, so they add up.
import type { Result, Review } from "../../api/wire";
import type { Seat } from "../../kit/contract";
import { number } from "../../kit/format";

/** The least share that is worth a sentence. */
export const LEAST = 0.01;

const RULES_ENDINGS: Result["reason"][] = ["score", "eliminated", "quiet"];

export const points = (share: number): number => Math.round(100 * share);

/** A gain or a loss of so many points, with a true minus sign. */
export const signed = (points: number): string =>
  number(points / 100, { style: "percent", signDisplay: "exceptZero" }).replace("-", "−");

/** A change from so many points to so many, as the shares that a message takes. */
export const change = (before: number, after: number) => ({ before: before / 100, after: after / 100 });

/** A seat's chances, from seat 0's standing. */
export const chances = (standing: number, seat: Seat): number =>
  seat ? 100 - points(standing) : points(standing);

/** The last version that the rules made. What a resignation or a clock adds after it is nobody's luck. */
export const lastPlayed = ({ verdicts }: Review, { reason }: Result): number =>
  verdicts.length - (RULES_ENDINGS.includes(reason) ? 1 : 2);

/** The mover's chances through one step: `before` − `loss` = `chosen`, and `chosen` + `luck` = `after`. */
export function stepFigures({ verdicts }: Review, version: number, mover: Seat) {
  const verdict = verdicts[version];
  const standing = verdicts[version - 1]?.standing ?? 0.5;
  const before = chances(standing, mover);
  const chosen = chances(standing + (mover ? verdict.loss : -verdict.loss), mover);
  const after = chances(verdict.standing, mover);
  return { before, chosen, after, loss: before - chosen, luck: after - chosen };
}

export const totalLuck = ({ seats }: Review, seat: Seat): number => points(seats[0].luck) * (seat ? -1 : 1);

/** The version with a seat's best piece of luck, or its worst if the match was unlucky for it. */
export function decisiveLuck(review: Review, result: Result, seat: Seat): number | null {
  const way = Math.sign(totalLuck(review, 0)) || (seat ? -1 : 1);
  const sizes = review.verdicts.slice(0, lastPlayed(review, result) + 1).map(({ luck }) => luck * way);
  const most = Math.max(...sizes);
  return most >= LEAST ? sizes.indexOf(most) : null;
}
