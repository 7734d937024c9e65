import { expect, onTestFinished, test, vi } from "vitest";
import { Outbox } from "../../../src/common/outbox/outbox.svelte";
import Offers from "../../../src/pages/room/Offers.svelte";
import { Session } from "../../../src/pages/room/session.svelte";
import { all, show, text } from "../../support/dom";
import { room, state } from "../../support/messages";
import { FakeNetwork } from "../../support/network";

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

test("an absence that is longer than a reload shows a countdown, and then Claim", async () => {
  const network = new FakeNetwork();
  const browser = { showNotice() {}, takeCalls() {}, checkIdentity() {}, reloadIfOutdated() {} };
  const session = new Session(room(), { ...browser, network, outbox: new Outbox() });
  onTestFinished(session.connect("token"));
  network.last.accept(room({ claim_after: 10, claim_in: [null, 10] }), state(0));
  show(Offers, { session, perspective: { names: ["Ada", "Ben"], you: 0, near: 0 } });

  await wait(2900);
  expect(text()).toBe("");
  await wait(200);
  expect(text("[role=timer]")).toContain("You can claim the win in 7 seconds");
  await wait(6000);
  expect([text("[role=timer]"), all("button")]).toEqual(["You can claim the win in 1 second.", []]);
  await wait(1000);
  expect(text("button")).toBe("Claim the win");
});
