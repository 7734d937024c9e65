import { Stored } from "../kit/stored.svelte";

const MOST_TABLES = 200;

const tables = new Stored<string[]>("mutedTables", []);
/** An earlier release muted every table at once. That lasts until the player unmutes one. */
const everywhere = new Stored("chatMuted", false);

export const isChatMuted = (code: string): boolean => everywhere.current || tables.current.includes(code);

export function muteChat(code: string, muted: boolean): void {
  const others = tables.current.filter((each) => each !== code);
  tables.current = muted ? [...others, code].slice(-MOST_TABLES) : others;
  everywhere.current = false;
}
