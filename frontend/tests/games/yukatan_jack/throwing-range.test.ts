import { beforeEach, expect, test, vi } from "vitest";
import ThrowingRange from "../../../src/games/yukatan_jack/throw/ThrowingRange.svelte";
import { button, click, show, text } from "../../support/dom";
import { THROW } from "./positions";

const fetch = vi.fn();
const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const isReady = () => button("Throw").getAttribute("aria-disabled") === "false";

beforeEach(async () => {
  vi.stubGlobal("fetch", fetch);
  fetch.mockReset().mockResolvedValueOnce(Response.json({ prompt: THROW, events: [] }));
  show(ThrowingRange, { missile: "card" });
  await wait(0);
});

test("a refused throw is told in the page's own words", async () => {
  const refusal = { code: "rate_limited", message: "The server’s words" };
  fetch.mockResolvedValueOnce(Response.json(refusal, { status: 429 }));
  click(button("Throw for me"));
  await wait(0);
  expect(text("[role=status] b")).toBe("Rest your arm for a moment, then throw again.");
});

test("a throw that hangs gives a message, and another try", async () => {
  fetch.mockReturnValue(new Promise(() => {}));
  click(button("Throw"));
  await wait(5999);
  expect(isReady()).toBe(false);
  await wait(1);
  expect(text("[role=status] b")).toContain("did not answer");
  click(button("Throw for me"));
  expect(fetch).toHaveBeenCalledTimes(3);
});
