import type { Input } from "./input.svelte";
import type { Spot } from "../path/spots";
import type { Action, Prompt, View } from "../wire";
import { words } from "../words";

interface PressContext {
  prompt: Prompt | null;
  view: View;
  boulder: boolean;
  input: Input;
  act(action: Action): void;
}

/** Does what a press on the path means now. Otherwise it says why not, or what the card does. */
export function press(spot: Spot, { prompt, view, boulder, input, act }: PressContext): void {
  const { space } = spot;
  const { why } = words;
  input.reason = "";
  if (prompt?.kind === "arrange") {
    const [held] = input.picked;
    if (spot.fixed) input.reason = why.dealt;
    else if (held && held !== space) input.swap(held, space);
    else input.toggle(space, 1);
  } else if (prompt?.kind === "reveal") {
    if (prompt.spaces.includes(space)) input.toggle(space, prompt.count);
    else input.reason = why.up(space);
  } else if (prompt?.kind === "move") {
    if (spot.steps) act({ kind: "move", steps: spot.steps });
    else input.reason = space < view.position ? why.behind : why.tooFar(space);
  } else if (spot.suit) {
    input.reason = words.effects[spot.suit](boulder);
  } else {
    input.reason = spot.empty ? why.empty : why.hidden;
  }
}
