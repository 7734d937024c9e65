import type { Choices } from "./choices.svelte";
import type { Spot } from "./path/spots";
import type { Action, Prompt, View } from "./wire";
import { words } from "./words";

interface Moment {
  prompt: Prompt | null;
  view: View;
  boulder: boolean;
  choices: Choices;
  act(action: Action): void;
}

/** Does what a press on the path means now. Otherwise it says why not, or what the card does. */
export function press(spot: Spot, { prompt, view, boulder, choices, act }: Moment): void {
  const { space } = spot;
  const { why } = words;
  choices.reason = "";
  if (prompt?.kind === "arrange") {
    const [held] = choices.picked;
    if (spot.fixed) choices.reason = why.dealt;
    else if (held && held !== space) choices.swap(held, space);
    else choices.toggle(space, 1);
  } else if (prompt?.kind === "reveal") {
    if (prompt.spaces.includes(space)) choices.toggle(space, prompt.count);
    else choices.reason = why.up(space);
  } else if (prompt?.kind === "move") {
    if (spot.steps) act({ kind: "move", steps: spot.steps });
    else choices.reason = space < view.position ? why.behind : why.tooFar(space);
  } else if (spot.suit) {
    choices.reason = words.effects[spot.suit](boulder);
  } else {
    choices.reason = spot.empty ? why.empty : why.hidden;
  }
}
