import { expect, test, vi } from "vitest";
import { backoff } from "../../src/api/backoff";

test.each([
  [0, [150, 300, 600, 2500, 2500]],
  [1, [300, 600, 1200, 5000, 5000]],
])("with a random %d, the wait doubles up to a limit", (random, waits) => {
  vi.spyOn(Math, "random").mockReturnValue(random);
  expect([0, 1, 2, 5, 2000].map(backoff)).toEqual(waits);
});
