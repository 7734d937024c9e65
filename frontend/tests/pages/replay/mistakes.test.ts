import { expect, test } from "vitest";
import type { Replay, Review } from "../../../src/api/wire";
import gameReview from "../../../src/games/yukatan_jack/review";
import { Mistakes } from "../../../src/pages/replay/mistakes.svelte";

const move = (steps: number) => ({ kind: "move", steps });

function oneMistake() {
  const note = { move: { played: 4, best: 1, good: [1, 2], why: { kind: "avoids_trap", space: 4 } } };
  const replay = { steps: [{}, { action: move(4) }] } as Replay;
  const review = { verdicts: [{}, { note }], seats: [{ worst: [1] }] } as Review;
  return new Mistakes(replay, review, gameReview, 0);
}

test("only an action that the review lists as good solves a mistake, and it counts once", () => {
  const mistakes = oneMistake();
  const outcomes = [4, 3, 2, 1].map((steps) => {
    mistakes.attempt(move(steps));
    return [mistakes.answer, mistakes.solution, mistakes.found];
  });
  expect(outcomes).toEqual([
    ["played", null, 0],
    ["poor", null, 0],
    ["good", move(2), 1],
    ["good", move(1), 1],
  ]);
});

test("an answer that was shown is not counted as found", () => {
  const mistakes = oneMistake();
  mistakes.reveal();
  expect(mistakes.solution).toEqual(move(1));
  mistakes.attempt(move(1));
  expect(mistakes.found).toBe(0);
});
