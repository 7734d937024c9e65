import { expect, test, vi } from "vitest";
import { Hint } from "../../../src/pages/room/hint.svelte";

function asked() {
  const [send, showNotice] = [vi.fn(), vi.fn()];
  const hint = new Hint(send, showNotice);
  hint.ask("p1", true);
  return { hint, send, showNotice };
}

test("a hint is asked for once, and is shown only for its own prompt", () => {
  const { hint, send } = asked();
  hint.ask("p1", true);
  hint.onMessage({ type: "hint", prompt: "p1", action: { kind: "pass" } });
  const first = hint.actionFor("p1");
  hint.ask("p1", true);

  expect(send).toHaveBeenCalledOnce();
  expect(hint.actionFor("p1")).toEqual({ kind: "pass" });
  expect(hint.actionFor("p1")).not.toBe(first);
  expect(hint.actionFor("p2")).toBeNull();
});

test("a hint that is lost with the connection says so, and can be asked for again", () => {
  const { hint, send, showNotice } = asked();
  hint.onDisconnect();
  hint.ask("p1", false);
  expect(showNotice).toHaveBeenCalledTimes(2);
  hint.ask("p1", true);
  expect(send).toHaveBeenCalledTimes(2);
});
