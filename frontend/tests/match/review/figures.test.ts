import { expect, test } from "vitest";
import type { Parts, Review } from "../../../src/api/wire";
import { chances, highlight, howWon, largestPart, onChart } from "../../../src/match/review/figures";

const parts = (chance = 0, hidden = 0, rest = 0): Parts => ({ chance, hidden, rest });

function reviewOf(steps: [standing: number, parts: Parts][], totals = parts(), losses = [0, 0]): Review {
  const verdicts = steps.map(([standing, parts]) => ({
    standing,
    loss: 0,
    luck: 0,
    parts,
    gain: 0,
    note: null,
  }));
  const seats = losses.map((loss) => ({ best: null, worst: loss ? [1] : [], loss, luck: 0, parts: totals }));
  return { verdicts, seats, swings: [], turning_points: [] };
}

test("two halves that would both round up add up to 100", () => {
  expect([chances(0.185, 0), chances(0.185, 1)]).toEqual([19, 81]);
});

test("a step's figures are the chart's", () => {
  const review = reviewOf([
    [0.304, parts()],
    [0.256, parts()],
  ]);
  expect(onChart(review, 1, 1)).toEqual({ before: 0.7, after: 0.74 });
});

test("luck is chance alone, and a resignation is nobody's", () => {
  const review = reviewOf([
    [0.8, parts(0, 0.1, 0.2)],
    [0.9, parts(0.1)],
    [1, parts(0.4)],
  ]);
  expect(largestPart(review, { winner: 0, reason: "resigned" }, "chance", 0)).toBe(1);
  expect(largestPart(review, { winner: 0, reason: "score" }, "chance", 0)).toBe(2);
  expect(largestPart(review, { winner: 0, reason: "score" }, "chance", 1)).toBeNull();
});

test.each([
  [parts(0.1, 0.1), [0.1, 0.4], "outplayed"],
  [parts(0.1, 0.3), [0, 0.1], "outguessed"],
  [parts(0.5, -0.2), [0, 0.2], "lucky"],
  [parts(0, 0, 0.5), [0, 0], "close"],
])("a win with %o and losses of %o is told as %s", (totals, losses, told) => {
  expect(howWon(reviewOf([[1, parts()]], totals, losses), { winner: 0, reason: "score" }, 0)).toBe(told);
});

test("a resignation is put down to the play only if that had all but decided the match", () => {
  const resignedAt = (standing: number) => {
    const review = reviewOf(
      [standing, 1].map((each) => [each, parts()]),
      parts(0.3),
    );
    return howWon(review, { winner: 0, reason: "resigned" }, 0);
  };
  expect([0.3, 0.9].map(resignedAt)).toEqual(["early", "lucky"]);
});

test("the one thing to look at is my own mistake, or else the largest swing", () => {
  const review = reviewOf([], parts(), [0.2, 0]);
  review.swings = [{ version: 7, cause: "luck", seat: 0, size: 0.3 }];
  expect([0, 1].map((seat) => highlight(review, seat as 0 | 1)?.target.version)).toEqual([0, 7]);
});
