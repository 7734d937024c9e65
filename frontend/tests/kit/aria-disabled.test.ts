import { beforeEach, expect, test, vi } from "vitest";
import { markDisabled, markRefusedRepeat } from "../../src/kit/aria-disabled";
import { DOUBLE_PRESS_MS, now } from "../../src/kit/presses";

const FRAME = 16;
const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const after = (ms: number) => new Promise((end) => setTimeout(end, ms));
const state = () => button.getAttribute("aria-disabled");

let button: HTMLButtonElement;
let spot = 0;

/** A click on a new spot, which repeats no earlier one. */
function click() {
  const where = { clientX: (spot += 100), clientY: 0, pointerType: "mouse", pointerId: 1 };
  for (const type of ["pointerdown", "pointerup"])
    dispatchEvent(Object.defineProperty(new PointerEvent(type, where), "timeStamp", { value: now().time }));
}

beforeEach(() => {
  button = document.body.appendChild(document.createElement("button"));
  document.elementFromPoint = () => button;
});

test("a button that appears under a click is disabled until a second click would be a fresh one", async () => {
  click();
  markRefusedRepeat(now());
  await wait(DOUBLE_PRESS_MS - 1);
  expect(state()).toBe("true");
  await wait(1);
  expect(state()).toBeNull();
});

test("a button that was there before the click stays enabled", async () => {
  const shown = now();
  click();
  markRefusedRepeat(shown);
  await wait(FRAME);
  expect(state()).toBeNull();
});

test("the longer of two marks decides, and the button's own value comes back", async () => {
  button.setAttribute("aria-disabled", "false");
  markDisabled(button, after(200));
  markDisabled(button, after(100));
  await wait(150);
  expect(state()).toBe("true");
  await wait(50);
  expect([state(), button.hasAttribute("data-guarded")]).toEqual(["false", false]);
});

test.each(["before", "during"])("a button that its component disables %s a mark stays so", async (when) => {
  if (when === "before") button.setAttribute("aria-disabled", "true");
  markDisabled(button, after(100));
  if (when === "during") button.setAttribute("aria-disabled", "true");
  await wait(100);
  expect([state(), button.hasAttribute("data-guarded")]).toEqual(["true", false]);
});
