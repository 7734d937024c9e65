import words from "messages:app/outbox";
import { words as shared } from "../words";
import type { Failure } from "./items";

/** Why an item was not sent. */
export function describeFailure({ code, message }: Failure): string {
  if (code === "stale") return words.why.stale;
  if (code === "not_found") return words.why.noTable;
  if (code === "forbidden" && !message) return words.why.noSeat;
  if (code === "expired") return words.why.expired;
  return shared.refusal(code, message);
}
