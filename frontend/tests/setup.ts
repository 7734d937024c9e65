import { afterEach, beforeEach, vi } from "vitest";
import { removeStored, storedKeys } from "../src/kit/storage";

beforeEach(() => {
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  for (const key of storedKeys("")) removeStored(key);
});
