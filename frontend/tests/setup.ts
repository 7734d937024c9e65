import { afterEach, beforeEach, vi } from "vitest";
import { muted } from "../src/kit/sound";
import { removeStored, storedKeys } from "../src/kit/storage";

// There is no Web Audio here, and any test's press would start it.
muted.current = true;

beforeEach(() => {
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  for (const key of storedKeys("")) removeStored(key);
});
