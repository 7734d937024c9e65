import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { drag } from "../../src/kit/drag";

let piece: HTMLElement;
let clicks: number;

const pointer = (type: string, clientX: number) =>
  piece.dispatchEvent(
    new PointerEvent(type, { clientX, isPrimary: true, pointerType: "mouse", bubbles: true }),
  );

beforeEach(() => {
  // On a busy device, a browser delivers the next press before it runs any timer.
  vi.useFakeTimers();
  piece = document.body.appendChild(document.createElement("button"));
  clicks = 0;
  piece.onclick = () => clicks++;
  drag({})(piece);
  pointer("pointerdown", 0);
  pointer("pointermove", 50);
  pointer("pointerup", 50);
});

afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

test("the click that ends a drag is no tap", () => {
  piece.click();
  expect(clicks).toBe(0);
});

test("a tap straight after a drag that made no click counts", () => {
  pointer("pointerdown", 50);
  pointer("pointerup", 50);
  piece.click();
  expect(clicks).toBe(1);
});

test("so does a key", () => {
  piece.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  piece.click();
  expect(clicks).toBe(1);
});
