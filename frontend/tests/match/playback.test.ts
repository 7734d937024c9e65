import { beforeEach, expect, test, vi } from "vitest";
import type { StateMessage } from "../../src/api/wire";
import { Playback } from "../../src/match/playback.svelte";
import { eventsOf, state } from "../support/messages";

const ANIMATION = 1000;
const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

let shown: number[];
let playback: Playback<StateMessage>;

function push(...versions: number[]) {
  for (const version of versions) playback.push(state(version));
}

beforeEach(() => {
  shown = [];
  playback = new Playback((frame) => shown.push(frame.version));
  playback.board = { play: (_, timing) => timing.hold(ANIMATION) };
  playback.jump(state(0));
});

test("frames are shown in order, each only after its animation", async () => {
  push(1, 2);
  await wait(ANIMATION - 1);
  expect([playback.shown?.version, playback.playing]).toEqual([0, true]);
  await wait(1);
  expect([playback.shown?.version, playback.playing]).toEqual([1, true]);
  await wait(ANIMATION);
  expect([shown, playback.playing]).toEqual([[1, 2], false]);
});

test("a skip finishes the frames that have arrived, and no later one", async () => {
  push(1, 2);
  await wait(10);
  playback.skip();
  await wait(0);
  push(3);
  await wait(ANIMATION - 1);
  expect(shown).toEqual([1, 2]);
});

test("a page that falls behind catches up, and animates only the last frames", async () => {
  push(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
  await wait(0);
  expect(shown).toEqual([1, 2, 3, 4]);
});

test("a hidden tab keeps its last 20 frames, and plays them once it is shown", async () => {
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  push(...Array.from({ length: 22 }, (_, index) => index + 1));
  playback.skip();
  await wait(60_000);
  expect(shown).toEqual([1, 2]);
  hidden.mockReturnValue(false);
  document.dispatchEvent(new Event("visibilitychange"));
  await wait(500 + ANIMATION);
  expect(shown).toEqual([1, 2, 3]);
});

test("a jump drops the frame that is playing and those that wait", async () => {
  push(1, 2);
  await wait(10);
  playback.jump(state(7));
  await wait(5 * ANIMATION);
  expect([playback.shown?.version, shown]).toEqual([7, []]);
});

test("an animation that hangs is left behind soon after a skip", async () => {
  playback.board = { play: () => new Promise(() => {}) };
  push(1);
  await wait(10);
  playback.skip();
  await wait(1500);
  expect(shown).toEqual([1]);
});

test("an animation that throws is reported, and play goes on", async () => {
  const fault = new Error("fault");
  vi.stubGlobal("reportError", vi.fn());
  playback.board = { play: () => Promise.reject(fault) };
  push(1);
  await wait(0);
  expect(reportError).toHaveBeenCalledWith(fault);
  expect(shown).toEqual([1]);
});

test("a board is not given the event that ends the match", async () => {
  const play = vi.fn();
  playback.board = { play };
  playback.push(state(1, { events: [...eventsOf(1), { kind: "ended" }] }));
  await wait(0);
  expect(play.mock.calls[0][0]).toEqual({ view: "view 1", events: eventsOf(1) });
});
