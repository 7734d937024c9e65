import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Socket } from "../../src/api/socket";
import type { ServerMessage } from "../../src/api/wire";
import { room, state } from "../support/messages";
import { FakeNetwork } from "../support/network";

const ACT = { type: "act", prompt: "p0", action: {}, id: "a" } as const;
const wait = (ms: number) => vi.advanceTimersByTime(ms);
const onDisconnect = vi.fn();

let network: FakeNetwork;
let socket: Socket;

beforeEach(() => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  onDisconnect.mockClear();
  network = new FakeNetwork();
  socket = new Socket(network, "rooms/CODE", () => ({ token: "token", history: true }), {
    onMessage() {},
    onDisconnect,
  });
});
afterEach(() => socket.close());

test("hello comes first, and nothing is sent before it", () => {
  socket.send(ACT);
  network.last.accept();
  expect(network.last.sent).toEqual([{ type: "hello", token: "token", history: true }]);
});

describe("pings", () => {
  beforeEach(() => network.last.accept(room()));

  test("none is sent while moves are answered", () => {
    for (let version = 1; version <= 10; version++) {
      socket.send(ACT);
      wait(999);
      network.last.deliver(state(version));
      network.last.ack();
      wait(15_000);
    }
    expect(network.last.sentTypes).toEqual(["hello", ...Array(10).fill("act")]);
  });

  test("one is sent when an answer is overdue, and its pong keeps the socket", () => {
    socket.send(ACT);
    wait(1000);
    expect(network.last.sentTypes).toEqual(["hello", "act", "ping"]);
    network.last.deliver({ type: "pong" });
    wait(4999);
    expect(onDisconnect).not.toHaveBeenCalled();
  });

  test("other news does not count as the answer", () => {
    socket.send(ACT);
    network.last.deliver(room());
    wait(5000);
    expect(onDisconnect).toHaveBeenCalledOnce();
  });

  test("a dead socket is noticed five seconds after a send, however much more is sent", () => {
    for (let tries = 0; tries < 10; tries++) {
      expect(onDisconnect).not.toHaveBeenCalled();
      socket.send(ACT);
      wait(500);
    }
    expect(onDisconnect).toHaveBeenCalledOnce();
    expect(network.last.sentTypes.filter((type) => type === "ping")).toHaveLength(1);
  });

  test("an idle socket is pinged every 20 seconds, and dropped when no pong comes", () => {
    wait(20_000);
    network.last.deliver({ type: "pong" });
    wait(23_999);
    expect(network.last.sentTypes).toEqual(["hello", "ping", "ping"]);
    expect(onDisconnect).not.toHaveBeenCalled();
    wait(1);
    expect(onDisconnect).toHaveBeenCalledOnce();
  });

  test.each(["pageshow", "focus", "visibilitychange"])("%s checks the socket", (name) => {
    (name === "visibilitychange" ? document : window).dispatchEvent(new Event(name));
    expect(network.last.sentTypes).toEqual(["hello", "ping"]);
    wait(1500);
    expect(onDisconnect).toHaveBeenCalledOnce();
  });

  test.each(["online", "offline"])("%s gives the socket up at once", (name) => {
    dispatchEvent(new Event(name));
    expect(onDisconnect).toHaveBeenCalledWith("link");
    wait(300);
    expect(network.sockets).toHaveLength(2);
  });
});

describe("reconnecting", () => {
  async function waitAfterDrop() {
    const start = Date.now();
    network.last.drop();
    await vi.advanceTimersToNextTimerAsync();
    return Date.now() - start;
  }

  test("the wait grows until the server lets the page into the room", async () => {
    expect([await waitAfterDrop(), await waitAfterDrop()]).toEqual([300, 600]);
    network.last.accept();
    expect(await waitAfterDrop()).toBe(1200);
    network.last.accept(room());
    expect(await waitAfterDrop()).toBe(300);
    expect(network.sockets).toHaveLength(5);
  });

  test.each([
    { type: "club", changed: {} },
    { type: "clubs", clubs: [], now: 0 },
    { type: "rooms", rooms: [] },
  ] satisfies ServerMessage[])("the wait is reset each time that $type answers the hello", async (answer) => {
    for (let drops = 0; drops < 6; drops++) {
      network.last.accept(answer);
      expect(await waitAfterDrop()).toBe(300);
    }
  });

  test("the wait grows while the server refuses the hello", async () => {
    for (const wait of [300, 600, 1200]) {
      network.last.accept({ type: "error", code: "unavailable", message: "Why.", reason: null, values: {} });
      expect(await waitAfterDrop()).toBe(wait);
    }
  });

  test.each(["down", "refused", "link"] as const)("no socket is tried while HTTP says %s", async (health) => {
    network.health = health;
    await waitAfterDrop();
    network.last.drop();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(network.sockets).toHaveLength(2);
    expect(onDisconnect).toHaveBeenLastCalledWith(health);
    network.health = "up";
    await vi.advanceTimersByTimeAsync(5000);
    expect(network.sockets).toHaveLength(3);
  });

  test("a connection that never opens is given up", () => {
    wait(10_300);
    expect(network.sockets.map((each) => each.readyState)).toEqual([WebSocket.CLOSED, WebSocket.CONNECTING]);
  });

  test("a tab that another replaced waits until it is looked at", () => {
    network.last.drop(4409);
    wait(60_000);
    expect(network.sockets).toHaveLength(1);
    dispatchEvent(new Event("focus"));
    expect(network.sockets).toHaveLength(2);
  });

  test("a closed socket stays closed", () => {
    network.last.drop();
    socket.close();
    dispatchEvent(new Event("online"));
    wait(60_000);
    expect(network.sockets).toHaveLength(1);
  });
});
