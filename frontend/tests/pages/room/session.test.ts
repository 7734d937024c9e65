import { beforeEach, describe, expect, test, vi } from "vitest";
import type { ErrorMessage, ServerMessage } from "../../../src/api/wire";
import { Session } from "../../../src/pages/room/session.svelte";
import { words } from "../../../src/pages/room/words";
import { historyTo, room, state } from "../../support/messages";
import { FakeNetwork } from "../../support/network";

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const error = (code: ErrorMessage["code"]): ErrorMessage => ({ type: "error", code, message: "Why." });
const browser = { showNotice: vi.fn(), forgetToken: vi.fn(), reloadIfOutdated: vi.fn() };

let network: FakeNetwork;
let session: Session;

const deliver = (...messages: ServerMessage[]) => network.last.deliver(...messages);
const acts = () => network.last.sent.filter((message) => message.type === "act");

function acceptAt(version: number) {
  network.last.accept(room(), { type: "history", events: historyTo(version), chat: [] }, state(version));
}

beforeEach(() => {
  vi.clearAllMocks();
  network = new FakeNetwork();
  session = new Session(room(), { ...browser, openWebSocket: network.open });
  const disconnect = session.connect("token");
  acceptAt(0);
  session.states.playback.board = { play: (_, timing) => timing.hold(500) };
  return disconnect;
});

describe("acting", () => {
  test("a prompt is answered once, and the next is offered only after its step has played", async () => {
    session.act("first");
    session.act("second");
    expect(network.last.sent.slice(1)).toEqual([{ type: "act", prompt: "p0", action: "first" }]);
    deliver(state(1));
    await wait(499);
    expect(session.prompt).toBeNull();
    await wait(1);
    expect(session.prompt).toEqual({ id: "p1" });
  });

  test.each([
    ["is sent after it", 0, 1],
    ["is not sent once its prompt has closed", 1, 0],
  ])("an action made during an outage %s", async (_, version, count) => {
    network.last.drop();
    session.act("move");
    await wait(300);
    acceptAt(version);
    expect(acts()).toHaveLength(count);
  });

  test("an action that could not be saved is sent again", async () => {
    session.act("move");
    deliver(error("unavailable"));
    await wait(300);
    expect(acts()).toHaveLength(2);
    expect(browser.showNotice).not.toHaveBeenCalled();
  });

  test("a refused action says why, and gives the prompt back", () => {
    session.act("move");
    deliver(error("illegal"));
    expect(browser.showNotice).toHaveBeenCalledOnce();
    expect(session.prompt).toEqual({ id: "p0" });
  });
});

describe("clocks", () => {
  const clocks = () => [session.secondsLeft(0), session.secondsLeft(1)];

  test.each([
    ["runs on through an outage", 1006, "down", 55],
    ["stops for a restart", 1012, "restarting", 58],
  ])("the clock of the seat to act %s", async (_, code, connection, left) => {
    deliver(state(0, { clocks: [60, 60] }));
    await wait(2000);
    network.last.drop(code);
    await wait(3000);
    expect([session.connection, clocks()]).toEqual([connection, [left, 60]]);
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

  test("a token that the server does not know is forgotten", () => {
    deliver(error("unauthorized"));
    expect(browser.forgetToken).toHaveBeenCalledWith("token");
  });

  test("the server's build is checked", () => {
    deliver(room({ build: "newer" }));
    expect(browser.reloadIfOutdated).toHaveBeenLastCalledWith("newer");
  });
});

test.each([
  ["declined is reported", 0, [[words.offerGone.draw]]],
  ["accepted is not reported as declined", 1, []],
])("an offer of a draw that is %s", (_, draws, notices) => {
  deliver(room({ offers: { draw: 0, rematch: null } }), room({ series: { wins: [0, 0], draws } }));
  expect(browser.showNotice.mock.calls).toEqual(notices);
});
