import type { Seat } from "../../kit/contract";
import type { Cursor } from "./cursor.svelte";

/** What the replay viewer is given when it is open at a table, for everyone there. */
export interface TableMode {
  cursor: Cursor;
  /** The `data-point` of what is pointed at. */
  point: string | undefined;
  /** Only a player may point. */
  pointAt?(point: string): void;
  /** Offers the other player to play on from a position, with me in that seat. */
  whatIf?(version: number, seat: Seat): Promise<unknown>;
}
