// The review's shares as whole percentages. Only seat 0's are rounded, so that the two seats' add up.
import type { Result, Review } from "../../api/wire";
import type { Seat } from "../../kit/contract";
import { other } from "../../kit/seats";
import { choiceOf, type Target } from "./url-fragment";

/** The least share that is worth a sentence. */
export const LEAST = 0.01;

const RULES_ENDINGS: Result["reason"][] = ["score", "eliminated", "quiet"];

export const points = (share: number): number => Math.round(100 * share);

/** A seat's chances, from seat 0's standing. */
export const chances = (standing: number, seat: Seat): number =>
  seat ? 100 - points(standing) : points(standing);

/** The last version that the rules made. What a resignation or a clock adds after it is nobody's luck. */
export const lastPlayed = ({ verdicts }: Review, { reason }: Result): number =>
  verdicts.length - (RULES_ENDINGS.includes(reason) ? 1 : 2);

/** A seat's chances before and after a step, exactly as the chart has them. */
export const onChart = ({ verdicts }: Review, version: number, seat: Seat) => ({
  before: chances(verdicts[version - 1]?.standing ?? 0.5, seat) / 100,
  after: chances(verdicts[version].standing, seat) / 100,
});

/** The version at which chance, or a hidden card, did most for a seat. */
export function largestPart(
  review: Review,
  result: Result,
  part: "chance" | "hidden",
  seat: Seat,
): number | null {
  const played = review.verdicts.slice(0, lastPlayed(review, result) + 1);
  const sizes = played.map(({ parts }) => (seat ? -parts[part] : parts[part]));
  const most = Math.max(...sizes);
  return most >= LEAST ? sizes.indexOf(most) : null;
}

/** Less than this, in all, decided nothing. */
const DECISIVE = 0.1;

/** A match that was cut short was won on the board only if the winner's chances had reached this. */
const WINNING = 70;

type Cause = "outplayed" | "outguessed" | "lucky" | "close" | "early";

/** What did most for the winner. */
export function howWon(review: Review, result: Result, winner: Seat): Cause {
  const { seats, verdicts } = review;
  if (chances(verdicts[lastPlayed(review, result)].standing, winner) < WINNING) return "early";
  const { loss, parts } = seats[winner];
  const causes = [
    ["close", DECISIVE],
    ["outplayed", seats[other(winner)].loss - loss],
    ["outguessed", parts.hidden],
    ["lucky", parts.chance],
  ] as const;
  return causes.reduce((most, cause) => (cause[1] > most[1] ? cause : most))[0];
}

/** One position to look at: my costliest decision, or else the largest turning point. */
export function highlight(review: Review, you: Seat | null): { mine: boolean; target: Target } | null {
  const [worst] = you === null ? [] : review.seats[you].worst;
  if (you !== null && worst) return { mine: true, target: choiceOf(worst, you) };
  const [swing] = review.swings.toSorted((one, another) => another.size - one.size);
  if (!swing) return null;
  const { version, cause, seat } = swing;
  const target =
    cause === "mistake" ? choiceOf(version, seat) : { version, choice: false, seat: you ?? 0, open: true };
  return { mine: false, target };
}
