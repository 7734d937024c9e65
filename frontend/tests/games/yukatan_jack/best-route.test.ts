import { expect, test } from "vitest";
import { describeTrick } from "../../../src/games/yukatan_jack/describe";
import { bestRoute } from "../../../src/games/yukatan_jack/path/best-route";
import type { Suit } from "../../../src/games/yukatan_jack/types";
import type { ArrangePrompt } from "../../../src/games/yukatan_jack/wire";

const suits = (letters: string) => [...letters] as Suit[];
const [SAFE, RISKY] = [
  [1, 3, 5, 8, 12],
  [2, 4, 7, 11, 12],
];
const prompt: ArrangePrompt = {
  kind: "arrange",
  suits: [],
  last: "H",
  previous: null,
  routes: [SAFE, RISKY],
  survival: { S: 0.5, C: 0.25, D: 1, H: 1 },
};

test("the best route is found by the prompt's own routes and odds", () => {
  expect(bestRoute(prompt, suits("DSDCDSHDCSC"))).toEqual({ landed: SAFE, worth: 4 });
  expect(bestRoute(prompt, suits("DDSDSSDCCHC"))).toEqual({ landed: RISKY, worth: 0.75 });
});

test("a trick is told in one line", () => {
  expect(describeTrick({ story: "bait", space: 2, hid: [3, 5], outcome: "fooled" }, "SDSHSCCCDDDH")).toBe(
    "The diamond on 2 was bait for traps on 3 and 5. Jack fell for it.",
  );
  expect(describeTrick({ story: "truth", space: 1, hid: [], outcome: "kept_away" }, "SDSHSCCCDDDH")).toBe(
    "The trap on 1 was a fair warning. Jack kept away.",
  );
});
