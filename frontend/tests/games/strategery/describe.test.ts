import { expect, test } from "vitest";
import { describeEvent } from "../../../src/games/strategery/describe";
import type { GameEvent } from "../../../src/games/strategery/wire";

const piece = (owner: 0 | 1, card: string, value: number) => ({ owner, card, value, threes: [] });
const rows = [
  ["AS", "TD", "2C", "QH", "KH"],
  ["4S", "5S", "6S", "7S", "JS"],
];
const attack = { kind: "attacked", seat: 1, from: "b3", to: "c2", drew: false } as const;

test.each<[GameEvent, string]>([
  [
    { kind: "revealed", rows, first: 1 },
    "Your row: ace, 10, 2, queen, king. Ben’s row: 4, 5, 6, 7, jack. Ben moves first.",
  ],
  [{ kind: "moved", seat: 0, piece: piece(0, "TD", 10), from: "a1", to: "a2" }, "Your 10, a1 to a2."],
  [{ kind: "placed", seat: 0, card: "8C", square: "a2", piece: piece(0, "8C", 8) }, "You place an 8 on a2."],
  [
    { kind: "placed", seat: 1, card: "3C", square: "a2", piece: piece(0, "QH", 15) },
    "Ben puts a 3 on your queen at a2, now worth 15.",
  ],
  [
    {
      ...attack,
      attacker: piece(1, "JS", 11),
      defender: piece(0, "KH", 13),
      outcome: "wins",
      rule: "strikes",
    },
    "Ben’s jack from b3 takes the king on c2: a jack wins whenever it attacks.",
  ],
])("the log names each card with its owner: %#", (event, sentence) => {
  expect(describeEvent(event, { names: ["Ada", "Ben"], you: 0, near: 0 })).toBe(sentence);
});
