import { beforeEach, describe, expect, test, vi } from "vitest";
import { ApiError } from "../../src/api/http";
import { BackgroundSender } from "../../src/common/outbox/background";
import { NewRoomSender } from "../../src/common/outbox/new-room-sender";
import { Outbox, SLOW_AFTER } from "../../src/common/outbox/outbox.svelte";
import { room } from "../support/messages";
import { FakeNetwork } from "../support/network";

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const say = (box: Outbox, text: string) =>
  box.add({ kind: "chat", room: "CODE", seat: 0, message: { type: "chat", text } });
const failures = (box: Outbox) => box.items.map((item) => item.failure?.code);

let outbox: Outbox;

beforeEach(() => {
  outbox = new Outbox();
});

describe("storage", () => {
  test("two tabs that add at once lose nothing", () => {
    const otherTab = new Outbox();
    const ids = [say(outbox, "one").id, say(otherTab, "two").id];
    expect(new Outbox().items.map(({ id }) => id).sort()).toEqual(ids.sort());
  });

  test("another tab's item is taken up only once it is slow, and dropped when that tab has its ack", async () => {
    const stop = outbox.followOtherTabs();
    const otherTab = new Outbox();
    const { id } = say(otherTab, "one");
    const tell = () => dispatchEvent(new StorageEvent("storage", { key: `facedown:/:outbox:${id}` }));
    tell();
    expect(outbox.items).toEqual([]);
    await wait(SLOW_AFTER);
    expect(outbox.items).toHaveLength(1);
    otherTab.acknowledge(id);
    tell();
    expect(outbox.items).toEqual([]);
    stop();
  });

  test("what one tab had acknowledged is never shown as not sent by another", () => {
    const { id } = say(outbox, "one");
    new Outbox().acknowledge(id);
    outbox.fail(id, { code: "stale" });
    expect([outbox.items, new Outbox().items]).toEqual([[], []]);
  });

  test("a refusal outlives a reload until it is dismissed", () => {
    const { id } = say(outbox, "one");
    outbox.fail(id, { code: "stale" });
    expect(failures(new Outbox())).toEqual(["stale"]);
    outbox.dismiss(id);
    expect(new Outbox().items).toEqual([]);
  });

  test("it works with storage blocked", () => {
    vi.stubGlobal("localStorage", undefined);
    const [one, two] = [say(outbox, "one"), say(outbox, "two")];
    outbox.acknowledge(one.id);
    outbox.fail(two.id, { code: "invalid" });
    expect(failures(outbox)).toEqual(["invalid"]);
  });
});

describe("a room that is not on show", () => {
  let network: FakeNetwork;
  const texts = () => network.last.sent.flatMap((sent) => (sent.type === "chat" ? sent.text : []));

  beforeEach(async () => {
    network = new FakeNetwork();
    const sender = new BackgroundSender(outbox, network, { token: "token", check() {} });
    say(outbox, "one");
    say(outbox, "two");
    await wait(SLOW_AFTER);
    return () => sender.leaveTo("CODE");
  });

  test("is sent its items in order by a socket that is not looking, and then closes", async () => {
    network.last.accept(room());
    network.last.refuse("unavailable");
    await wait(300);
    network.last.ack();
    network.last.ack();
    expect(network.last.sent[0]).toEqual({ type: "hello", token: "token", looking: false });
    expect(texts()).toEqual(["one", "one", "two"]);
    expect([outbox.items, network.last.readyState]).toEqual([[], WebSocket.CLOSED]);
  });

  test("is sent an unacknowledged item again under the same id", async () => {
    network.last.accept(room());
    const { lastId } = network.last;
    network.last.drop();
    await wait(300);
    network.last.accept(room());
    expect([network.sockets.length, network.last.lastId]).toEqual([2, lastId]);
  });

  test.each(["stale", "internal", "rate_limited"] as const)(
    "a line refused as %s holds up nothing",
    (code) => {
      network.last.accept(room());
      network.last.refuse(code);
      expect([failures(outbox), texts()]).toEqual([
        [code, undefined],
        ["one", "two"],
      ]);
    },
  );

  test("nothing is sent as another player", () => {
    network.last.accept(room({ you: 1 }));
    expect([failures(outbox), texts()]).toEqual([["forbidden", "forbidden"], []]);
  });

  test("nothing is sent once its receipt may have been deleted", () => {
    vi.setSystemTime(Date.now() + 8 * 86_400_000);
    network.last.accept(room());
    expect([failures(outbox), texts()]).toEqual([["expired", "expired"], []]);
  });

  test("a room that is gone fails them all", () => {
    network.last.accept({ type: "error", code: "not_found", message: "", reason: null, values: {} });
    expect(failures(outbox)).toEqual(["not_found", "not_found"]);
  });
});

describe("a new room", () => {
  const SETTINGS = { game: "strategery" };

  test("is asked for under one key, however often it is pressed for, tried or reloaded", async () => {
    const post = vi.fn().mockRejectedValue(new ApiError("offline"));
    const sender = new NewRoomSender(outbox, post);
    const { id } = sender.create(SETTINGS);
    sender.create(SETTINGS);
    await wait(2000);
    const reloaded = new Outbox();
    const postAgain = vi.fn().mockResolvedValue({ code: "CODE" });
    new NewRoomSender(reloaded, postAgain);
    await wait(1);
    expect(post.mock.calls.length).toBeGreaterThan(1);
    expect(new Set(post.mock.calls.map(([, key]) => key))).toEqual(new Set([id]));
    expect([postAgain.mock.calls, reloaded.items]).toEqual([[[SETTINGS, id]], []]);
  });

  test("that is refused is not tried again", async () => {
    const post = vi.fn().mockRejectedValue(new ApiError("rate_limited"));
    await expect(new NewRoomSender(outbox, post).create(SETTINGS).opened).rejects.toThrow();
    await wait(10_000);
    expect([post.mock.calls.length, failures(outbox)]).toEqual([1, ["rate_limited"]]);
  });
});
