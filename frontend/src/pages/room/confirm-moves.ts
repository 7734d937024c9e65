import type { RoomInfo } from "../../api/wire";
import { Stored } from "../../kit/stored.svelte";

/** "Confirm each move", for each pace: who turns it off in a quick match still wants it in a slow one. */
export const confirmMoves: Record<RoomInfo["pace"], Stored<boolean>> = {
  live: new Stored("confirm-moves.live", false),
  slow: new Stored("confirm-moves.slow", true),
};
