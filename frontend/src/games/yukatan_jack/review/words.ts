// The review's words.
import { diamonds, list, percent } from "../words";

const worth = (n: number) => n.toFixed(2);
const signed = (n: number) => (Math.abs(n) < 0.005 ? "0.00" : `${n > 0 ? "+" : "−"}${worth(Math.abs(n))}`);

export const words = {
  better: (steps: number, space: number) => `Better was the ${steps}, to space ${space}.`,
  right: "No card was better.",
  why: {
    avoids_trap: (space: number) => `The card played lands on the face-up trap on ${space}.`,
    takes_diamond: (space: number) => `It lands on the face-up diamond on ${space}.`,
    keeps_diamond: (space: number) => `It keeps the face-up diamond on ${space} in reach.`,
    more_diamonds: (best: number, played: number) =>
      `It brings home more diamonds on average: ${worth(best)} against ${worth(played)}.`,
    suits_score: (lead: number) =>
      lead
        ? `It brings home no more on average, but is likelier to bring enough when ${diamonds(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}.`
        : "It brings home no more on average, but is likelier to bring enough with the scores level.",
  },
  move: (name: string) => `The diamonds that each card was worth, on what ${name} knew`,
  choice: (steps: number, space: number) => `${steps}, to space ${space}`,
  worth,
  played: "Played",
  best: "Best",
  run: (run: number, name: string) => `Run ${run}: where ${name}’s score came from`,
  expected: "Expected at the first move",
  play: "Choice of moves",
  guess: "What the hidden cards were",
  luck: "Luck at the traps",
  score: "Score",
  signed,
  route: (landed: number[], n: number, survival: number) =>
    `The best route through the true path lands on ${list(landed)}: ${diamonds(n)}, with a ${percent(survival)} chance of getting out.`,
};
