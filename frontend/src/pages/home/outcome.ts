import type { Result } from "../../api/wire";
import type { Seat } from "../../kit/contract";
import words from "messages:home/page";

export function describeOutcome({ winner, reason }: Result, seat: Seat): string {
  const mine = winner === seat ? "won" : "lost";
  if (reason === "forfeit") return words.forfeit[winner === null ? "both" : mine];
  return words.outcome[reason === "aborted" ? "aborted" : winner === null ? "drawn" : mine];
}
