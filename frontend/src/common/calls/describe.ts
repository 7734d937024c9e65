import words from "messages:app/calls";
import type { MyCall } from "../../api/wire";
import { countdown } from "../../kit/format";
import { occupantName } from "../names";
import { calls } from "./calls.svelte";

/** What happens if I don't come, and when. Empty if nothing does. */
export function describeStake(call: MyCall): string {
  const seconds = calls.secondsLeft(call);
  if (seconds === null) return "";
  const [name, time] = [occupantName(call.opponent), countdown(seconds)];
  if (call.kind !== "away") return words.forfeitIn({ time });
  return seconds ? words.claimIn({ name, time }) : words.claimNow({ name });
}
