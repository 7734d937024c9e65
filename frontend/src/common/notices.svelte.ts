import { describeError } from "../api/describe-error";
import { ApiError } from "../api/http";
import words from "messages:app/common";

const SHOWN_FOR = 5000;
const MOST = 3;

let shown = $state.raw<{ text: string }[]>([]);
let lasting = $state("");

/** Short messages that come and go by themselves. */
export const notices = {
  get shown() {
    return shown;
  },
  /** One that stays until it is set to be empty. */
  get lasting() {
    return lasting;
  },
  set lasting(text: string) {
    lasting = text;
  },
  add(text: string): void {
    const notice = { text };
    shown = [...shown.filter((other) => other.text !== text), notice].slice(-MOST);
    setTimeout(() => (shown = shown.filter((other) => other !== notice)), SHOWN_FOR);
  },
  clear(): void {
    shown = [];
  },
};

/** A failure in the player's words. */
export function explain(error: unknown): string {
  if (error instanceof ApiError) return describeError(error);
  reportError(error);
  return words.unexpected;
}
