import words from "messages:app/outbox";
import { describeError } from "../../api/describe-error";
import type { Failure } from "./items";

/** Why an item was not sent. */
export function describeFailure({ code, reason, values }: Failure): string {
  if (code === "stale") return words.why.stale;
  if (code === "forbidden" && !reason) return words.why.noSeat;
  if (code === "expired") return words.why.expired;
  return describeError({ code, reason, values });
}
