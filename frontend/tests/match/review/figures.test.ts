import { expect, test } from "vitest";
import type { Review } from "../../../src/api/wire";
import { chances, decisiveLuck, stepFigures, totalLuck } from "../../../src/match/review/figures";

function reviewOf(steps: [standing: number, loss: number, luck: number][], luck = 0): Review {
  const verdicts = steps.map(([standing, loss, luck]) => ({ standing, loss, luck, gain: 0, note: null }));
  const seats = [luck, -luck].map((luck) => ({ best: null, worst: [], loss: 0, luck }));
  return { verdicts, seats, swings: [], turning_points: [] };
}

test("two halves that would both round up add up to 100", () => {
  expect([chances(0.185, 0), chances(0.185, 1)]).toEqual([19, 81]);
  const review = reviewOf([], 0.125);
  expect([totalLuck(review, 0), totalLuck(review, 1)]).toEqual([13, -13]);
});

test("a step's loss and luck lead from the mover's chances before to those after", () => {
  const review = reviewOf([
    [0.304, 0, -0.196],
    [0.256, 0.102, -0.15],
  ]);
  expect(stepFigures(review, 1, 1)).toEqual({ before: 70, loss: 11, chosen: 59, luck: 15, after: 74 });
});

test("a resignation is nobody's luck", () => {
  const review = reviewOf(
    [
      [0.5, 0, 0],
      [0.6, 0, 0.1],
      [1, 0, 0.4],
    ],
    0.1,
  );
  expect(decisiveLuck(review, { winner: 0, reason: "resigned" }, 0)).toBe(1);
  expect(decisiveLuck(review, { winner: 0, reason: "score" }, 0)).toBe(2);
});
