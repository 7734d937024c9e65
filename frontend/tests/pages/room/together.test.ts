import { expect, test, vi } from "vitest";
import type { ServerMessage } from "../../../src/api/wire";
import jack from "../../../src/games/yukatan_jack";
import ChatText from "../../../src/pages/room/ChatText.svelte";
import { suggestHeadStart } from "../../../src/pages/room/head-start";
import { SharedPosition } from "../../../src/pages/room/shared-position.svelte";
import { show } from "../../support/dom";

const suggestion = (wins: number[], head_start = [0, 0]) =>
  suggestHeadStart({ wins, draws: 0 }, { head_start } as never, jack.headStart);

test("a head start is suggested only after a lopsided series, and grows with it", () => {
  expect([suggestion([1, 0]), suggestion([5, 3])]).toEqual([null, null]);
  expect([suggestion([2, 0]), suggestion([0, 7])]).toEqual([
    { seat: 1, size: 2 },
    { seat: 0, size: 4 },
  ]);
});

test("a head start that was too small grows, and one that was too large shrinks", () => {
  expect(suggestion([2, 0], [0, 1])!.size).toBeGreaterThan(1);
  expect(suggestion([0, 2], [0, 4])!.size).toBeLessThan(4);
});

test("only my latest position is sent, and again after a cut link", async () => {
  const send = vi.fn();
  const shared = new SharedPosition(send, vi.fn());
  const connect = () => shared.onMessage({ type: "room", showing: null } as ServerMessage);
  connect();
  for (const version of [1, 2, 3]) shared.show({ match: "m", version });
  shared.onMessage({ type: "ack", id: "show" });
  await vi.advanceTimersByTimeAsync(150);
  shared.onDisconnect();
  connect();
  expect(send.mock.calls.map(([message]) => message.version)).toEqual([1, 3, 3]);
  shared.onMessage({ type: "ack", id: "show" });
  expect(shared.wanted).toBeUndefined();
});

test("a position chosen offline gives way if the other player has led on meanwhile", () => {
  const send = vi.fn();
  const shared = new SharedPosition(send, vi.fn());
  const connect = (version: number) =>
    shared.onMessage({ type: "room", you: 0, showing: { seat: 1, match: "m", version } } as ServerMessage);
  connect(2);
  shared.onDisconnect();
  shared.show({ match: "m", version: 1 });
  connect(5);
  expect([shared.wanted, shared.showing?.version, send.mock.calls]).toEqual([undefined, 5, []]);
});

test("a web address in chat is a link, and all else stays text", () => {
  const text = "See https://example.org/m/a#step=3. Or javascript:alert(1) <b>";
  show(ChatText, { text });
  expect([...document.querySelectorAll("a")].map((link) => link.href)).toEqual([
    "https://example.org/m/a#step=3",
  ]);
  expect(document.querySelector("span")!.textContent!.trim()).toBe(text);
});
