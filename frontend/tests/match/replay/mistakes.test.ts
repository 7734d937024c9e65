import { expect, test, vi } from "vitest";
import type { Replay, Review } from "../../../src/api/wire";
import gameReview from "../../../src/games/yukatan_jack/review";
import { Mistakes } from "../../../src/match/replay/mistakes.svelte";

const move = (steps: number) => ({ kind: "move", steps });

function oneMistake() {
  const judge = async (_: string, { body }: RequestInit) =>
    Response.json({ loss: JSON.parse(body as string).action.steps > 2 ? 0.1 : 0 });
  vi.stubGlobal("fetch", judge);
  const note = { move: { played: 4, best: 1, why: { kind: "avoids_trap", space: 4 } } };
  const replay = { steps: [{}, { action: move(4) }] } as Replay;
  const review = { verdicts: [{}, { note }], seats: [{ worst: [1] }] } as Review;
  return new Mistakes(replay, review, gameReview, 0);
}

test("only an action to which the judge gives no loss solves a mistake, and it counts once", async () => {
  const [mistakes, outcomes] = [oneMistake(), [] as unknown[]];
  for (const steps of [4, 3, 2, 1]) {
    await mistakes.attempt(move(steps));
    outcomes.push([mistakes.answer, mistakes.solution, mistakes.found]);
  }
  expect(outcomes).toEqual([
    ["played", null, 0],
    ["poor", null, 0],
    ["good", move(2), 1],
    ["good", move(1), 1],
  ]);
});

test("an answer that was shown is not counted as found", async () => {
  const mistakes = oneMistake();
  mistakes.reveal();
  expect(mistakes.solution).toEqual(move(1));
  await mistakes.attempt(move(1));
  expect(mistakes.found).toBe(0);
});

test("an answer that can't be judged says so, and can be given again", async () => {
  const mistakes = oneMistake();
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError()));
  await mistakes.attempt(move(1));
  expect([mistakes.answer, mistakes.busy, !!mistakes.problem]).toEqual([null, false, true]);
});
