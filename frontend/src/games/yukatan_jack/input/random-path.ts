import { bestRoute } from "../path/best-route";
import type { Suit } from "../types";
import type { ArrangePrompt } from "../wire";

/** About one shuffle in five lets Jack have every diamond for nothing. */
const SHUFFLES = 4;

/** Of a few shuffles, the one whose best route pays least, so that a path sealed as it is offered is no gift. */
export function randomPath(prompt: ArrangePrompt): Suit[] {
  const pays = (path: Suit[]) => bestRoute(prompt, path)?.worth ?? 0;
  const paths = Array.from({ length: SHUFFLES }, () => shuffled(prompt.suits));
  return paths.reduce((best, path) => (pays(path) < pays(best) ? path : best));
}

function shuffled<T>(items: T[]): T[] {
  const keys = crypto.getRandomValues(new Uint32Array(items.length));
  return [...items.keys()].sort((a, b) => keys[a] - keys[b]).map((index) => items[index]);
}
