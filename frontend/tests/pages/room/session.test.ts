import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import words from "messages:room/notices";
import type { ChatMessage, ErrorMessage, ServerMessage } from "../../../src/api/wire";
import { Outbox } from "../../../src/common/outbox/outbox.svelte";
import { Session } from "../../../src/pages/room/session.svelte";
import { historyTo, room, state } from "../../support/messages";
import { FakeNetwork } from "../../support/network";

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const error = (code: ErrorMessage["code"]): ErrorMessage => ({
  type: "error",
  code,
  message: "Why.",
  reason: null,
  values: {},
});
const browser = {
  showNotice: vi.fn(),
  takeCalls: vi.fn(),
  checkIdentity: vi.fn(),
  reloadIfOutdated: vi.fn(),
};

let network: FakeNetwork;
let outbox: Outbox;
let session: Session;
let disconnect = () => {};

const deliver = (...messages: ServerMessage[]) => network.last.deliver(...messages);
const acts = () => network.last.sent.filter((message) => message.type === "act");

function acceptAt(version: number, chat: ChatMessage[] = []) {
  network.last.accept(
    room(),
    { type: "history", events: historyTo(version), chat, read_chat: 0, missed: [] },
    state(version),
  );
}

/** Starts the page afresh, with only what it had stored. */
function load(chat: ChatMessage[] = []) {
  disconnect();
  network = new FakeNetwork();
  outbox = new Outbox();
  session = new Session(room(), { ...browser, network, outbox });
  disconnect = session.connect("token");
  acceptAt(0, chat);
}

afterEach(() => disconnect());

beforeEach(() => {
  vi.clearAllMocks();
  load();
  session.states.playback.board = { play: (_, timing) => timing.hold(500) };
});

describe("acting", () => {
  test("a prompt is answered once, and the next is offered only after its step has played", async () => {
    session.act("first");
    session.act("second");
    expect(network.last.sent.slice(1)).toMatchObject([{ type: "act", prompt: "p0", action: "first" }]);
    deliver(state(1));
    await wait(499);
    expect(session.prompt).toBeNull();
    await wait(1);
    expect(session.prompt).toEqual({ id: "p1" });
  });

  test("an action outlives a reload, and keeps its prompt closed until it is acknowledged", () => {
    session.act("move");
    const { lastId } = network.last;
    load();
    expect(acts()).toEqual([{ type: "act", prompt: "p0", action: "move", id: lastId }]);
    expect(session.prompt).toBeNull();
  });

  test("a refused action gives the prompt back", () => {
    session.act("move");
    network.last.refuse("illegal");
    expect(session.prompt).toEqual({ id: "p0" });
  });

  test("a refused chat line is not blamed on the move behind it", () => {
    session.say({ text: "Too long" });
    session.act("move");
    network.last.refuse("invalid");
    expect(outbox.items.map((item) => [item.kind, item.failure?.code])).toEqual([
      ["chat", "invalid"],
      ["move", undefined],
    ]);
    expect([session.prompt, session.chat.draft]).toEqual([null, "Too long"]);
  });

  test("an offer names its position, which is the one after a move that still waits", () => {
    session.accept("draw");
    network.last.ack();
    session.act("move");
    session.offer("draw");
    network.last.ack();
    expect(network.last.sent.filter(({ type }) => type === "draw")).toMatchObject([
      { match: "first", version: 0, accept: true },
      { match: "first", version: 1 },
    ]);
  });

  test("a resignation stands whatever the opponent does before it arrives", () => {
    session.resign();
    expect(network.last.sent.at(-1)).toEqual({ type: "resign", match: "first", id: network.last.lastId });
  });

  test("calling a match off is never a resignation", () => {
    session.leave();
    expect(network.last.sentTypes).toEqual(["hello", "claim"]);
  });
});

describe("chat", () => {
  const line = { type: "chat", seat: 0, name: "Ada", text: "Oops!", number: 1 } as const;
  const shown = () => session.chat.lines.length + session.chat.sending.length;

  test("a line shows once before its echo, after it, and after a reload that comes before its ack", () => {
    for (const count of [1, 2]) {
      session.say({ text: line.text });
      expect(shown()).toBe(count);
      deliver(line);
      expect(shown()).toBe(count);
      load(Array(count).fill(line));
      expect(shown()).toBe(count);
      network.last.ack();
      expect([shown(), outbox.items]).toEqual([count, []]);
    }
  });

  test("the same line may be sent twice", () => {
    session.say({ text: line.text });
    session.say({ text: line.text });
    deliver(line);
    expect([shown(), outbox.items.length]).toEqual([2, 2]);
  });

  test("a half-typed line is kept for its own room", () => {
    session.chat.draft = "Well pl";
    load();
    expect(session.chat.draft).toBe("Well pl");
    expect(new Session(room({ code: "OTHER" }), { ...browser, network, outbox }).chat.draft).toBe("");
  });
});

describe("looking", () => {
  test("it ends a minute after the last touch, and the next touch brings it back", async () => {
    const said = () => network.last.sent.flatMap((sent) => (sent.type === "looking" ? sent.value : []));
    for (let seconds = 0; seconds < 60; seconds += 10) {
      expect(said()).toEqual([]);
      await wait(10_000);
      deliver({ type: "pong" });
    }
    dispatchEvent(new Event("pointermove"));
    dispatchEvent(new Event("keydown"));
    expect(said()).toEqual([false, true]);
    expect(network.last.sent).toContainEqual({ type: "looking", value: false, idle: 60 });
  });

  const signs = () =>
    network.last.sent.filter(
      (sent) => ("looking" in sent && sent.looking) || ("value" in sent && sent.value),
    );

  test("after a deal, only a touch is a sign: neither the open page nor its reconnecting is", async () => {
    deliver(room({ match: "second", begun: false }), state(0, { match: "second" }));
    network.last.drop(1006);
    await wait(1000);
    network.last.accept(room({ match: "second", begun: false }), state(0, { match: "second" }));
    expect(signs()).toEqual([]);
    dispatchEvent(new Event("pointerdown"));
    dispatchEvent(new Event("click"));
    expect(signs()).toEqual([{ type: "looking", value: true }]);
  });

  test.each([
    ["first", 1],
    ["second", 0],
  ])("between matches, a page that reconnects asks first whether one was dealt: %s", async (match, count) => {
    deliver(state(1, { result: { winner: 0, reason: "resigned" } }));
    network.last.drop(1006);
    await wait(1000);
    network.last.accept(room({ match }));
    expect([network.last.sent[0], signs().length]).toMatchObject([{ looking: false }, count]);
  });

  test("a move that arrives after the tab was hidden does not leave the player looking", () => {
    session.act("move");
    vi.spyOn(document, "hidden", "get").mockReturnValue(true);
    document.dispatchEvent(new Event("visibilitychange"));
    const before = network.last.sent.length;
    network.last.ack();
    expect(network.last.sent.slice(before)).toEqual([{ type: "looking", value: false }]);
  });

  test("steps that come to a hidden tab are played, and count as read, only once it is shown", async () => {
    const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
    document.dispatchEvent(new Event("visibilitychange"));
    deliver(state(1), state(2));
    await wait(10_000);
    expect(session.states.playback.shown?.version).toBe(0);
    hidden.mockReturnValue(false);
    document.dispatchEvent(new Event("visibilitychange"));
    await wait(1100);
    expect(session.states.playback.shown?.version).toBe(1);
    await wait(1100);
    expect([session.prompt, network.last.sentTypes.includes("read")]).toEqual([{ id: "p2" }, false]);
  });

  test("a page opened in a background tab is not looking until it is shown", () => {
    const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
    load();
    hidden.mockReturnValue(false);
    document.dispatchEvent(new Event("visibilitychange"));
    expect(network.last.sent.slice(0, 2)).toMatchObject([
      { looking: false },
      { type: "looking", value: true },
    ]);
  });
});

describe("clocks", () => {
  const clocks = () => [session.clocks.secondsLeft(0), session.clocks.secondsLeft(1)];

  test.each([
    ["runs on through an outage", 1006, "link", 55],
    ["stops for a restart", 1012, "restarting", 58],
  ])("the clock of the seat to act %s", async (_, code, connection, left) => {
    deliver(state(0, { clocks: [60, 60] }));
    await wait(2000);
    network.last.drop(code);
    await wait(3000);
    expect([session.connection, clocks()]).toEqual([connection, [left, 60]]);
  });

  test("they stand still while the server can't save, and downtime corrects them", async () => {
    deliver(state(0, { clocks: [60, 60] }));
    session.act("move");
    await wait(2000);
    network.last.refuse("unavailable");
    await wait(3000);
    expect(clocks()).toEqual([58, 60]);
    deliver({ type: "downtime", seconds: 4.2, clocks: [59, 60] });
    await wait(1000);
    expect(clocks()).toEqual([58, 60]);
    expect(browser.showNotice).toHaveBeenCalledWith(words.downtime({ seconds: 4 }));
  });

  test("time that may not have been downtime after all is counted again", async () => {
    deliver(state(0, { clocks: [60, 60] }));
    session.onDisconnect("down");
    await wait(3000);
    expect(clocks()).toEqual([60, 60]);
    session.onDisconnect("link");
    expect(clocks()).toEqual([57, 60]);
  });

  test("none runs until the match has begun", async () => {
    deliver(room({ begun: false }), state(0, { clocks: [60, 60] }));
    await wait(5000);
    expect([session.clocks.runs(0), clocks()]).toEqual([false, [60, 60]]);
    deliver(room());
    await wait(2000);
    expect(clocks()).toEqual([58, 60]);
  });

  test("a player who is short of time waits for no animation", async () => {
    deliver(state(1, { clocks: [19, 60] }));
    await wait(0);
    expect(session.prompt).toEqual({ id: "p1" });
  });

  test("the countdown to a claim stops at zero", async () => {
    deliver(room({ claim_in: [null, 3] }));
    await wait(2000);
    expect([session.claimIn(0), session.claimIn(1)]).toEqual([null, 1]);
    await wait(2000);
    expect(session.claimIn(1)).toBe(0);
  });
});

describe("the connection", () => {
  test("a gap in the states is mended by connecting again", async () => {
    deliver(state(3));
    await wait(300);
    expect(network.sockets).toHaveLength(2);
    acceptAt(3);
    expect([session.connection, session.states.history]).toEqual(["up", historyTo(3)]);
  });

  test("a room that is gone is not tried again", async () => {
    deliver(error("not_found"));
    await wait(60_000);
    expect([session.connection, network.sockets.length]).toEqual(["gone", 1]);
  });

  test("a token that the server does not know has the page ask who it is", () => {
    deliver(error("unauthorized"));
    expect(browser.checkIdentity).toHaveBeenCalledOnce();
  });

  test("the server's build is checked", () => {
    deliver(room({ build: "newer" }));
    expect(browser.reloadIfOutdated).toHaveBeenLastCalledWith("newer");
  });
});

test.each([
  ["forbidden", "banned", "The host has banned you from this server."],
  ["rate_limited", "too_many_watchers", "This table can take no more watchers."],
] as const)("a socket that is refused as %s says why", (code, reason, notice) => {
  deliver({ ...error(code), reason });
  expect(browser.showNotice.mock.calls).toEqual([[notice]]);
});

test.each([
  ["declined is reported", 0, [[words.offerGone.draw]]],
  ["accepted is not reported as declined", 1, []],
])("an offer of a draw that is %s", (_, draws, notices) => {
  deliver(room({ offers: { draw: 0, rematch: null } }), room({ series: { wins: [0, 0], draws } }));
  expect(browser.showNotice.mock.calls).toEqual(notices);
});

test("how far the match was followed is sent when the page is left, and not after each step", async () => {
  deliver(state(1));
  await wait(600);
  expect(network.last.sentTypes).toEqual(["hello"]);
  dispatchEvent(new Event("pagehide"));
  expect(network.last.sent.at(-1)).toEqual({ type: "read", match: state(1).match, version: 1 });
});
