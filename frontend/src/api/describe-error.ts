// An error in the player's language. The server's own `message` is English, and is never shown.
import codes from "messages:api/codes";
import reasons from "messages:api/reasons";
import type { Problem } from "./wire";

/** One that the page makes, or that an earlier page stored, may have only a code. */
export interface Cause extends Partial<Pick<Problem, "reason" | "values">> {
  code: Problem["code"] | "offline";
}

type Sentences = Record<string, string | ((values: never) => string) | undefined>;

const sentences: Sentences = { ...reasons };

/** For a page with reasons of its own, which other pages then need not download. */
export function addReasons(more: Sentences): void {
  Object.assign(sentences, more);
}

/** A newer server may give a reason that this page does not know, and a proxy any code. */
export function describeError({ code, reason, values }: Cause): string {
  const sentence = sentences[reason ?? ""] ?? codes[code] ?? codes.offline;
  return typeof sentence === "string" ? sentence : sentence(values as never);
}
