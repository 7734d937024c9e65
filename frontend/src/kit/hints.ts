import { hasContext, setContext } from "svelte";
import { Stored } from "./stored.svelte";

/** The ids of the first-time hints that the player has put away. */
export const dismissedHints = new Stored<string[]>("hints", []);

/** For when the player has put a hint away, or has done what it teaches. */
export function dismissHint(id: string): void {
  if (!dismissedHints.current.includes(id)) dismissedHints.current = [...dismissedHints.current, id];
}

const HIDDEN = Symbol();

/** For a component that teaches in words of its own: no hint shows inside it. */
export const hideHints = (): void => void setContext(HIDDEN, true);
export const hintsAreHidden = (): boolean => hasContext(HIDDEN);
