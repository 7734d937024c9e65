import type { Suit } from "../types";
import type { Prompt } from "../wire";

/** Of the prompt's routes through a draft path, the one that pays most on average. The draft stays here. */
export function bestRoute(prompt: Prompt | null, draft: Suit[]): { landed: number[]; worth: number } | null {
  if (prompt?.kind !== "arrange" || !draft.length) return null;
  const path = [...draft, prompt.last];
  const paid = prompt.routes.map((landed) => {
    const met = landed.map((space) => path[space - 1]);
    const diamonds = met.filter((suit) => suit === "D").length;
    return { landed, worth: met.reduce((worth, suit) => worth * prompt.survival[suit], diamonds) };
  });
  return paid.reduce((best, route) => (route.worth > best.worth ? route : best));
}
