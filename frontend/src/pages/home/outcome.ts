import type { Result } from "../../api/wire";
import type { Seat } from "../../kit/contract";
import { words } from "./words";

export const describeOutcome = ({ winner }: Result, seat: Seat): string =>
  words.outcome[winner === null ? "drawn" : winner === seat ? "won" : "lost"];
