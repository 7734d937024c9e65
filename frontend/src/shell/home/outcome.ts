import type { Result } from "../../net/wire";
import type { Seat } from "../../table/contract";
import { words } from "./words";

export const tellOutcome = ({ winner }: Result, seat: Seat): string =>
  words.outcome[winner === null ? "drawn" : winner === seat ? "won" : "lost"];
