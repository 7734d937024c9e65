import words from "messages:yukatan_jack/table";
import { listSpaces } from "../path/list-spaces";
import type { Action } from "../wire";
import type { Input } from "./input.svelte";

/** Prepares a suggested action as the player would have, short of sending it, and says what it is. */
export function prepare(action: Action, input: Input, position: number): void {
  const { suggested } = words;
  switch (action.kind) {
    case "arrange":
      input.layAs(action.suits);
      input.reason = suggested.arrange;
      break;
    case "reveal":
      input.picked = action.spaces;
      input.reason = suggested.reveal(listSpaces(action.spaces.toSorted((a, b) => a - b)));
      break;
    case "move":
      input.reason = suggested.move({ steps: action.steps, space: position + action.steps });
      break;
    case "throw":
      input.reason = action.aim ? suggested.aim : suggested.assisted;
  }
}
