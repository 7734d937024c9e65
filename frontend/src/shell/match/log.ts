// A match in words.
import type { AnyShapes } from "../../games";
import type { Ended, Result } from "../../net/wire";
import type { Cast, GameTable } from "../../table/contract";
import { words } from "./words";

type Table = GameTable<AnyShapes>;

export const isEnding = (event: unknown): event is Ended => (event as Ended).kind === "ended";

/** Who won. */
export function tellWinner({ winner }: Result, cast: Cast): string {
  if (winner === null) return words.drawn;
  return winner === cast.you ? words.youWin : words.wins(cast.names[winner]);
}

/** Why the match ended. `view` is its last. */
export function tellReason(result: Result, view: unknown, table: Table, cast: Cast): string {
  const { reason, winner } = result;
  if (reason === "agreed") return words.agreed;
  if (reason !== "resigned" && reason !== "time" && reason !== "abandoned") {
    return table.tellResult(result, view, cast);
  }
  const loser = winner === 0 ? 1 : 0;
  return loser === cast.you ? words.youLost[reason] : words.lost[reason](cast.names[loser]);
}

/** One step's sentences. `view` is read only if the step ended the match. */
export function tellStep(events: unknown[], view: unknown, table: Table, cast: Cast): string[] {
  const tell = (event: unknown) =>
    isEnding(event)
      ? words.ended(tellWinner(event, cast), tellReason(event, view, table, cast))
      : table.tell(event, cast);
  return events.map(tell).filter((line) => line !== null);
}
