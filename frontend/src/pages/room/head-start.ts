import type { Series } from "../../api/wire";
import type { HeadStart, Seat } from "../../kit/contract";

/** A series is lopsided once a player leads by this many wins, with three quarters of the points. */
const LEAD = 2;
const logit = (share: number) => Math.log(share / (1 - share));

/** The head start that would have made the series even, counting the one that it had. Null if it was close. */
export function suggestHeadStart<Options>(
  { wins, draws }: Series,
  options: Options,
  { shares, given }: HeadStart<Options>,
): { seat: Seat; size: number } | null {
  const matches = wins[0] + wins[1] + draws;
  if (Math.abs(wins[0] - wins[1]) < LEAD || Math.max(...wins) + draws / 2 < 0.75 * matches) return null;
  const sizes = Object.keys(shares).map(Number);
  const nearest = (gap: (size: number) => number) =>
    sizes.reduce((best, size) => (Math.abs(gap(size)) < Math.abs(gap(best)) ? size : best));
  const worth = (seat: Seat, size: number) =>
    (logit(shares[nearest((each) => each - size)]) - logit(shares[0])) * (seat ? -1 : 1);
  const had = given(options);
  // Seat 0's edge in skill. One win and one loss are added, since a short series overstates it.
  const edge = logit((wins[0] + draws / 2 + 1) / (matches + 2)) - worth(had.seat, had.size);
  const seat: Seat = edge > 0 ? 1 : 0;
  const size = nearest((each) => edge + worth(seat, each));
  return size && !(seat === had.seat && size === had.size) ? { seat, size } : null;
}
