import { Remembered } from "./remembered.svelte";

/** The ids of the first-time hints that the player has put away. */
export const dismissedHints = new Remembered<string[]>("hints", []);

/** For when the player has put a hint away, or has done what it teaches. */
export function dismissHint(id: string): void {
  if (!dismissedHints.current.includes(id)) dismissedHints.current = [...dismissedHints.current, id];
}
