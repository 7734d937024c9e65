import { Remembered } from "./remembered.svelte";

/** The ids of the first-time hints that the player has put away. */
export const dismissedHints = new Remembered<string[]>("hints", []);
