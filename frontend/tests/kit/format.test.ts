import { expect, test } from "vitest";
import { countdown, roughDuration } from "../../src/kit/format";

const DAY = 86_400;

test.each([
  [3 * DAY - 5, "2 days, 23 hours"],
  [3 * DAY, "3 days"],
  [DAY + 3600, "25 hours"],
  [119, "119 seconds"],
])("%d seconds left are %s", (seconds, words) => expect(roughDuration(seconds)).toBe(words));

test("a countdown is to the second in its last hour, and never says that time is up early", () => {
  expect([0.2, 59.5, 299, 7300].map(countdown)).toEqual(["0:01", "1:00", "4:59", "2 hours"]);
});
