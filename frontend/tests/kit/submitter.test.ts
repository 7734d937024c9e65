import { beforeEach, describe, expect, test, vi } from "vitest";
import { Submitter } from "../../src/kit/submitter.svelte";

let sent: string[];
let confirming: boolean;
let submitter: Submitter<string>;
let time = 0;

function wait(ms: number) {
  time += ms;
  vi.advanceTimersByTime(ms);
}

function fire(event: Event) {
  dispatchEvent(Object.defineProperty(event, "timeStamp", { value: time }));
}

const pointer = (type: string, clientX: number, pointerType = "mouse") =>
  fire(new PointerEvent(type, { clientX, clientY: 0, pointerType, pointerId: 1 }));
const key = (type: string, key: string, repeat = false) => fire(new KeyboardEvent(type, { key, repeat }));
const clickEvent = (detail: number) => fire(new MouseEvent("click", { detail }));

function click(x: number, { type = "mouse", count = 1 } = {}) {
  pointer("pointerdown", x, type);
  pointer("pointerup", x, type);
  clickEvent(count);
}

function type(name: string) {
  key("keydown", name);
  key("keyup", name);
}

/** Whether the press just made may answer the prompt. */
function acts(): boolean {
  const before = sent.length;
  submitter.choose("move");
  return sent.length > before;
}

beforeEach(() => {
  wait(10_000);
  sent = [];
  confirming = false;
  submitter = new Submitter({ confirming: () => confirming, send: (action) => sent.push(action) });
});

describe("a prompt that comes between two presses", () => {
  const tap = (x: number) => click(x, { type: "touch" });

  test.each<[string, () => void, number, () => void, boolean]>([
    ["a double click", () => click(0), 150, () => click(2), false],
    ["a slow double click, by the system's count", () => click(0), 900, () => click(0, { count: 2 }), false],
    ["a double tap that drifts", () => tap(0), 150, () => tap(20), false],
    ["a double Enter", () => type("Enter"), 150, () => type("Enter"), false],
    ["a click elsewhere, at once", () => click(0), 0, () => click(20), true],
    ["another key, at once", () => type("Enter"), 0, () => type("2"), true],
    ["the same key after a look", () => type("Enter"), 400, () => type("Enter"), true],
    ["the same spot after a look", () => tap(0), 400, () => tap(0), true],
    ["a screen reader's click", () => click(0), 0, () => clickEvent(0), true],
    ["a held key", () => key("keydown", "2"), 5000, () => key("keydown", "2", true), false],
    ["a held button", () => pointer("pointerdown", 0), 5000, () => pointer("pointerup", 0), false],
  ])("%s", (_, first, gap, second, expected) => {
    first();
    submitter.show("one");
    wait(gap);
    second();
    expect(acts()).toBe(expected);
  });
});

test("someone who keeps on pressing gets through once the prompt has been on show for a while", () => {
  type("Enter");
  submitter.show("one");
  const answers = [1, 2, 3].map(() => (wait(300), type("Enter"), acts()));
  expect(answers).toEqual([false, false, true]);
});

test("a quick double Enter that began after the prompt counts", () => {
  submitter.show("one");
  type("Enter");
  type("Enter");
  expect(acts()).toBe(true);
});

test("a press outlasts a lapse of its prompt, and does nothing during it", () => {
  submitter.show("one");
  pointer("pointerdown", 0);
  submitter.show(null);
  expect(acts()).toBe(false);
  submitter.show("one");
  pointer("pointerup", 0);
  expect(acts()).toBe(true);
});

describe("confirming", () => {
  beforeEach(() => {
    confirming = true;
    submitter.show("one");
    type("Enter");
    submitter.choose("move");
  });

  test("takes a press of its own", () => {
    type("Enter");
    submitter.confirm();
    expect([sent, submitter.chosen]).toEqual([[], "move"]);
    wait(400);
    type("Enter");
    submitter.confirm();
    expect([sent, submitter.chosen]).toEqual([["move"], null]);
  });

  test("never carries a choice over to another prompt", () => {
    submitter.show("two");
    click(0);
    submitter.confirm();
    expect(sent).toEqual([]);
  });

  test("is not asked of what has its own button", () => {
    click(0);
    submitter.submit("seal");
    expect(sent).toEqual(["seal"]);
  });
});
