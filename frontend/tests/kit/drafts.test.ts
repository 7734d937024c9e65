import { beforeEach, expect, test, vi } from "vitest";
import { dropDrafts, readDraft, takeOldDraft, writeDraft } from "../../src/kit/drafts";
import { writeStored } from "../../src/kit/storage";

const DAY = 24 * 60 * 60 * 1000;

beforeEach(() => writeStored("drafts", []));

test("each key has its own draft, until it is dropped", () => {
  writeDraft("one", [1]);
  writeDraft("two", [2]);
  writeDraft("one", [3]);
  expect([readDraft("one"), readDraft("two")]).toEqual([[3], [2]]);
  dropDrafts((key) => key === "one");
  expect([readDraft("one"), readDraft("two")]).toEqual([undefined, [2]]);
});

test("the oldest give way, by number and by age", () => {
  for (let index = 0; index <= 100; index++) writeDraft(`${index}`, index);
  vi.advanceTimersByTime(89 * DAY);
  expect([readDraft("0"), readDraft("1")]).toEqual([undefined, 1]);
  vi.advanceTimersByTime(DAY);
  expect(readDraft("100")).toBeUndefined();
});

test.each([null, "text", [null, 3]])("a store that holds %j counts as empty", (damaged) => {
  writeStored("drafts", damaged);
  writeDraft("one", 1);
  expect(readDraft("one")).toBe(1);
});

test("an old draft waits for a prompt that it fits, and serves only that one", () => {
  writeStored("old", "row");
  const taken = [false, true, true].map((fits) => takeOldDraft("old", () => fits));
  expect(taken).toEqual([undefined, "row", undefined]);
});
