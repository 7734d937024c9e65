const FIRST = 300;
const LONGEST = 5000;

/** Milliseconds to wait after so many failures. The jitter keeps browsers from all coming back at once. */
export const backoff = (failures: number): number =>
  Math.min(FIRST * 2 ** failures, LONGEST) * (0.5 + Math.random() / 2);
