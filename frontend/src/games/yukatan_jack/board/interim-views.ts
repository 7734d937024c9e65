// Views that the server never sends: those between two steps, and that of a run just ended.
import type { Suit } from "../types";
import type { Run, View } from "../wire";

export function turnedUp(view: View, space: number, suit: Suit): View {
  if (view.path[space - 1].up) return view;
  return {
    ...view,
    path: view.path.with(space - 1, { suit, up: true }),
    unseen: { ...view.unseen, [suit]: view.unseen[suit] - 1 },
  };
}

export function cardPlayed(view: View, card: string): View {
  const cards = view.cards.map((held) => ({
    ...held,
    played: held.played || held.card === card,
    lands: null,
  }));
  return { ...view, cards };
}

/** The last finished run, as it lay when it ended. */
export function endOf(run: Run, view: View): View {
  return {
    ...view,
    run: view.runs.length,
    jack: run.jack,
    turn: null,
    phase: "over",
    path: [...run.path].map((suit) => ({ suit: suit as Suit, up: true })),
    position: run.landed[run.landed.length - 1],
    landed: run.landed,
    cards: [],
    reach: [],
    carrying: 0,
    unseen: { S: 0, C: 0, D: 0, H: 0 },
  };
}
