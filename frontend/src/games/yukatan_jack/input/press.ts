import words from "messages:yukatan_jack/table";
import type { Input } from "./input.svelte";
import type { Spot } from "../path/spots";
import type { Suit } from "../types";
import type { Prompt, View } from "../wire";
import { GAP } from "../../../kit/format";

interface PressContext {
  prompt: Prompt | null;
  view: View;
  boulder: boolean;
  input: Input;
}

/** A press on the path picks a card for the Crypt, or else says what the card does. It never plays a move. */
export function press(spot: Spot, { prompt, view, boulder, input }: PressContext): void {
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
    else input.reason = why.up({ space });
  } else {
    const about = spot.suit ? effect(spot.suit, boulder) : spot.empty ? why.empty : why.hidden;
    input.reason = prompt?.kind === "move" ? about + GAP + reach(spot, view) : about;
    input.pointed = spot.steps;
  }
}

const effect = (suit: Suit, boulder: boolean) =>
  suit === "S" || suit === "C" ? words.effects[suit]({ boulder }) : words.effects[suit];

function reach({ space, steps }: Spot, { position }: View): string {
  if (steps) return words.why.playToLand({ steps });
  if (space === position) return words.path.here;
  return space < position ? words.why.behind : words.why.tooFar({ space });
}
