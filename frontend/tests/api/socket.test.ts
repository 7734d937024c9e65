import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { RoomSocket } from "../../src/api/socket";
import { room, state } from "../support/messages";
import { FakeNetwork } from "../support/network";

const ACT = { type: "act", prompt: "p0", action: {} } as const;
const wait = (ms: number) => vi.advanceTimersByTime(ms);
const onDisconnect = vi.fn();

let network: FakeNetwork;
let socket: RoomSocket;

beforeEach(() => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  onDisconnect.mockClear();
  network = new FakeNetwork();
  socket = new RoomSocket(network.open, "token", { onMessage() {}, onDisconnect });
});
afterEach(() => socket.close());

test("hello comes first, and nothing is sent before it", () => {
  expect(socket.send(ACT)).toBe(false);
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
      wait(15_000);
    }
    expect(network.last.sentTypes).toEqual(["hello", ...Array(10).fill("act")]);
  });

  test("one is sent when an answer is overdue, and its pong keeps the socket", () => {
    socket.send(ACT);
    wait(1000);
    expect(network.last.sentTypes).toEqual(["hello", "act", "ping"]);
    network.last.deliver({ type: "pong" });
    wait(10_000);
    expect(onDisconnect).not.toHaveBeenCalled();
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

  test.each(["online", "offline", "pageshow", "focus", "visibilitychange"])(
    "%s checks the socket",
    (name) => {
      (name === "visibilitychange" ? document : window).dispatchEvent(new Event(name));
      expect(network.last.sentTypes).toEqual(["hello", "ping"]);
      wait(4000);
      expect(onDisconnect).toHaveBeenCalledOnce();
    },
  );
});

describe("reconnecting", () => {
  function waitAfterDrop() {
    const start = Date.now();
    network.last.drop();
    vi.advanceTimersToNextTimer();
    return Date.now() - start;
  }

  test("the wait grows until the server lets the page into the room", () => {
    expect([waitAfterDrop(), waitAfterDrop()]).toEqual([300, 600]);
    network.last.accept();
    expect(waitAfterDrop()).toBe(1200);
    network.last.accept(room());
    expect(waitAfterDrop()).toBe(300);
    expect(network.sockets).toHaveLength(5);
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
