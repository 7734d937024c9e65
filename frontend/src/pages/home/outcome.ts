import type { Result } from "../../api/wire";
import type { Seat } from "../../kit/contract";
import words from "messages:home/page";

export const describeOutcome = ({ winner, reason }: Result, seat: Seat): string =>
  words.outcome[
    reason === "aborted" ? "aborted" : winner === null ? "drawn" : winner === seat ? "won" : "lost"
  ];
