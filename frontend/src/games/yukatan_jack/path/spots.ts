import words from "messages:yukatan_jack/table";
import type { Input } from "../input/input.svelte";
import type { Suit } from "../types";
import type { View } from "../wire";
import { GAP } from "../../../kit/format";

/** One space of the path, as it is drawn. */
export interface Spot {
  space: number;
  /** Names the card, which may move from space to space. */
  id: number;
  suit: Suit | null;
  up: boolean;
  /** No card has been laid here yet. */
  empty: boolean;
  /** The card was dealt, and the Crypt can't move it. */
  fixed: boolean;
  /** The movement card that would land here. */
  steps: number | null;
  /** Jack can't land here any more or, once the run is over, he did not. */
  faded: boolean;
  landed: boolean;
  /** The run is over, and Jack died here. */
  fatal: boolean;
  best: boolean;
  shown: boolean;
  outlined: boolean;
  /** A suggested move lands here. */
  suggested: boolean;
  label: string;
}

/** Spaces that get an eye, as cards to show, and spaces that get an outline. */
export interface Marks {
  shown: number[];
  outlined: number[];
}

/** Once a run is over: the card that its trick showed, and those that it hid. */
export function trickMarks({ runs, run, trick }: View): Marks {
  return runs.length === run && trick
    ? { shown: [trick.space], outlined: trick.hid }
    : { shown: [], outlined: [] };
}

/** `draft` is empty but for the Crypt. `best` is a route to point out, and `suggested` a move's steps. */
export function spotsOf(
  view: View,
  draft: Input["draft"],
  best: number[],
  suggested: number | null,
  marks: Marks,
): Spot[] {
  const arranging = view.phase === "arrange";
  const choosing = view.phase === "move" || view.phase === "reveal";
  return view.path.map((card, index) => {
    const space = index + 1;
    const last = space === view.path.length;
    const suit = (arranging && draft[index]?.suit) || card.suit;
    const landed = view.landed.includes(space);
    const [shown, outlined] = [marks.shown.includes(space), marks.outlined.includes(space)];
    const inPlay =
      view.phase === "over"
        ? landed || best.includes(space) || shown || outlined
        : view.reach.includes(space);
    const spot = {
      space,
      id: draft[index]?.id ?? space,
      suit,
      up: card.up || (arranging && draft.length > 0),
      empty: arranging && !last && !suit,
      fixed: arranging && last,
      steps: (choosing && view.cards.find(({ lands }) => lands === space)?.steps) || null,
      faded: !inPlay && space !== view.position,
      landed,
      fatal: view.runs[view.run - 1]?.death?.space === space,
      best: best.includes(space),
      shown,
      outlined,
      suggested: suggested === space - view.position,
    };
    return { ...spot, label: describe(spot, view) };
  });
}

function describe(spot: Omit<Spot, "label">, view: View): string {
  const { path } = words;
  const { space, suit } = spot;
  const unknown = spot.empty ? path.empty({ space }) : path.down({ space });
  const sentences = [
    suit ? (spot.up ? path.up : path.secret)({ space, card: words.cardAfterColon[suit] }) : unknown,
  ];
  if (spot.fixed) sentences.push(path.fixed);
  else if (spot.fatal) sentences.push(path.fell);
  else if (space === view.position) sentences.push(path.here);
  else if (spot.landed) sentences.push(path.landed);
  else if (spot.steps) sentences.push(path.next({ steps: spot.steps }));
  else if (view.phase !== "arrange" && view.phase !== "over")
    sentences.push(spot.faded ? path.never : path.later);
  if (spot.best) sentences.push(path.best);
  if (spot.suggested) sentences.push(path.suggested);
  return sentences.join(GAP);
}
