import { type Component, createRawSnippet, flushSync } from "svelte";
import { vi } from "vitest";
import { dismissedHints } from "../../src/kit/hints";
import type { BoardExports, BoardProps, GameTypes } from "../../src/kit/contract";
import { show } from "./dom";

const nothing = createRawSnippet(() => ({ render: () => "<i></i>" }));

/** A game's board on a desktop, for Ada in seat 0. `acts` fills with what it sends. */
export function showBoard<G extends GameTypes>(
  Board: Component<BoardProps<G>, BoardExports<G>>,
  given: Pick<BoardProps<G>, "options" | "view" | "prompt"> & Partial<BoardProps<G>>,
) {
  // happy-dom lays nothing out.
  vi.spyOn(HTMLElement.prototype, "clientWidth", "get").mockReturnValue(1280);
  vi.spyOn(HTMLElement.prototype, "clientHeight", "get").mockReturnValue(740);
  dismissedHints.current = [];

  const acts: G["action"][] = [];
  const props: BoardProps<G> = $state({
    perspective: { names: ["Ada", "Ben"], you: 0, near: 0 },
    promptKey: "match/0",
    confirming: false,
    waiting: [true, false],
    result: null,
    replay: false,
    note: null,
    suggestion: null,
    act: (action) => void acts.push($state.snapshot(action)),
    badge: nothing,
    log: nothing,
    ending: nothing,
    ...given,
  });
  const update = (changes: Partial<BoardProps<G>>) => flushSync(() => void Object.assign(props, changes));
  return { ...show(Board, props), acts, update };
}
