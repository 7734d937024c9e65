// The review's words. A piece is named with its square, since a board may hold two of a rank.
import type { CardOn } from "../wire";
import { a, noun } from "../words";

const on = ({ card, square }: CardOn) => `the ${noun(card)} on ${square}`;
const any = (pieces: CardOn[]) => new Intl.ListFormat("en-GB").format(pieces.map(on));

export const words = {
  move: (card: string, from: string, to: string) => `Better was the ${noun(card)} from ${from} to ${to}.`,
  place: (card: string, square: string) => `Better was to place ${a(card)} on ${square}.`,
  pass: "Better was to place no card.",
  why: {
    wins: (piece: CardOn) => `It takes ${on(piece)}, the last piece, and wins.`,
    captures: (piece: CardOn) => `It takes ${on(piece)}.`,
    attack_fails: (piece: CardOn) => `The attack that was played loses to ${on(piece)}.`,
    exposes: (piece: CardOn, to: CardOn) => `What was played lets ${on(to)} take ${on(piece)}.`,
    threatens: (pieces: CardOn[]) => `It threatens ${any(pieces)}.`,
    keeps_card: "The card is worth more kept for later.",
    uses_card: "The card does more on the board than in the hand.",
    outlook: "It wins nothing at once, but the next few turns go better.",
  },
};
