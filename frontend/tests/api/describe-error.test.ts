import { expect, test } from "vitest";
import clubReasons from "messages:api/clubReasons";
import { addReasons, type Cause, describeError } from "../../src/api/describe-error";

test.each<[Cause, string]>([
  [{ code: "full", reason: "seats_taken", values: {} }, "Both seats at this table are taken."],
  [{ code: "rate_limited", reason: "too_often", values: { seconds: 1 } }, "Try again in 1 second."],
  [{ code: "invalid", reason: "text_length", values: { most: 5, length: 1200 } }, "5 characters, not 1,200."],
  [{ code: "illegal", reason: null, values: {} }, "That can’t be done now."],
  [{ code: "illegal", reason: "of_a_newer_server" }, "That can’t be done now."],
  [{ code: "of_a_proxy" as Cause["code"] }, "The server can’t be reached."],
])("%j is said as %j", (cause, sentence) => expect(describeError(cause)).toContain(sentence));

test("a refusal that was stored with the server’s English shows without it", () => {
  const stored = { code: "invalid", message: "The server’s words." } as const;
  expect(describeError(stored)).toBe("The server could not accept that.");
});

test("a page adds reasons of its own", () => {
  addReasons(clubReasons);
  expect(describeError({ code: "illegal", reason: "tournament_over" })).toBe("This tournament is over.");
});
