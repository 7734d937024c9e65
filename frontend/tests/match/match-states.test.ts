import { beforeEach, describe, expect, test, vi } from "vitest";
import { MatchStates } from "../../src/match/match-states.svelte";
import { eventsOf, historyTo, state } from "../support/messages";

let states: MatchStates;
let animated: unknown[];

/** What a connection starts with: the history, then a state without events. */
function connectAt(version: number) {
  states.takeHistory(historyTo(version));
  return states.take(state(version, { events: [] }));
}

async function outcome() {
  await vi.runAllTimersAsync();
  return { shown: states.playback.shown?.view, animated, resets: states.resets, history: states.history };
}

beforeEach(() => {
  animated = [];
  states = new MatchStates();
  states.playback.board = { play: async ({ events }) => void animated.push(events) };
  connectAt(2);
});

test("the next state is animated", async () => {
  states.take(state(3));
  expect(await outcome()).toEqual({
    shown: "view 3",
    animated: [eventsOf(3)],
    resets: 1,
    history: historyTo(3),
  });
});

test("a repeated state plays nothing, but its clocks are taken", async () => {
  states.take(state(2, { clocks: [5, 6] }));
  expect(await outcome()).toEqual({ shown: "view 2", animated: [], resets: 1, history: historyTo(2) });
  expect(states.latest?.clocks).toEqual([5, 6]);
});

test("one step missed while disconnected is animated from the history", async () => {
  connectAt(3);
  expect(await outcome()).toEqual({
    shown: "view 3",
    animated: [eventsOf(3)],
    resets: 1,
    history: historyTo(3),
  });
});

test("several missed steps are jumped over, on a fresh board", async () => {
  connectAt(6);
  expect(await outcome()).toEqual({ shown: "view 6", animated: [], resets: 2, history: historyTo(6) });
});

test("a gap with no history is refused", async () => {
  expect(states.take(state(4))).toBe(false);
  expect(await outcome()).toMatchObject({ shown: "view 2", history: historyTo(2) });
});

test("a rematch starts a fresh board and history", async () => {
  states.take(state(0, { match: "second" }));
  expect(await outcome()).toEqual({ shown: "view 0", animated: [], resets: 2, history: historyTo(0) });
});

test("a new viewer is shown their own view of the same version", async () => {
  states.changeViewer();
  states.takeHistory(historyTo(2));
  states.take(state(2, { view: "a player's view" }));
  expect(await outcome()).toMatchObject({ shown: "a player's view", resets: 2 });
});

describe("catching up", () => {
  const missed = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, index) => ({ version: from + index, view: "past" }));

  test("every missed step is played in full, once there is a board", async () => {
    const skipped: boolean[] = [];
    states = new MatchStates();
    states.takeHistory(historyTo(9), missed(1, 9));
    states.take(state(9));
    await vi.runAllTimersAsync();
    expect(states.playback.shown).toMatchObject({ version: 1, prompt: null });
    states.playback.board = { play: async (_, timing) => void skipped.push(timing.skipped) };
    await vi.runAllTimersAsync();
    expect([states.playback.shown?.version, skipped]).toEqual([9, Array(8).fill(false)]);
  });

  test("a page that reconnects plays only what it has not had", async () => {
    states.takeHistory(historyTo(4), missed(0, 4));
    states.take(state(4));
    expect((await outcome()).animated).toEqual([eventsOf(3), eventsOf(4)]);
  });
});

test("after a restore, the same version with another view replaces the board", async () => {
  states.takeHistory(historyTo(2));
  states.take(state(2, { events: [], view: "another view" }));
  expect(await outcome()).toMatchObject({ shown: "another view", animated: [], resets: 2 });
});

test("after a restore, a step from another history is not played on the old board", async () => {
  const history = [...historyTo(1), ["another step"], eventsOf(3)];
  states.takeHistory(history);
  states.take(state(3, { events: [] }));
  expect(await outcome()).toEqual({ shown: "view 3", animated: [], resets: 2, history });
});
