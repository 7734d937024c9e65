import { expect, test } from "vitest";
import { describeTrick } from "../../../src/games/yukatan_jack/describe";
import { bestRoute } from "../../../src/games/yukatan_jack/path/best-route";
import type { Suit } from "../../../src/games/yukatan_jack/types";
import type { ArrangePrompt, Trick } from "../../../src/games/yukatan_jack/wire";
import { randomPath } from "../../../src/games/yukatan_jack/input/random-path";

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

test("a path that is offered is seldom one that pays as much as a shuffle may", () => {
  const dealt = { ...prompt, suits: suits("SSSCCCDDDDH") };
  const pays = Array.from({ length: 2000 }, () => bestRoute(dealt, randomPath(dealt))!.worth);
  // A shuffle pays a diamond or more on one of these two routes one time in five.
  expect(pays.filter((worth) => worth >= 1).length).toBeLessThan(40);
});

test("a trick is told in one line", () => {
  const diedOn = (space: number) =>
    ({ path: "SDSHSCCCDDDH", death: { space, cause: "drew", carrying: 1 } }) as const;
  const bait: Trick = { story: "bait", space: 2, hid: [3, 5], outcome: "fooled" };
  const told = "The diamond on 2 was bait for traps on 3 and 5.";
  expect(describeTrick(bait, diedOn(5))).toBe(`${told} Jack fell for it.`);
  expect(describeTrick(bait, diedOn(8))).toBe(`${told} Jack fell for it, but got past.`);
  expect(describeTrick({ story: "truth", space: 1, hid: [], outcome: "kept_away" }, diedOn(3))).toBe(
    "The trap on 1 was a fair warning. Jack went another way.",
  );
});
