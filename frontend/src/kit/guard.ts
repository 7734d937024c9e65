// Attachments that keep a slip from pressing a button. Each goes on a button, or on what holds several.
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import { DOUBLE_PRESS_MS, now, pressFollows, secondPressDue } from "./presses";

/** For what a press may bring up: the rest of that press, or of a double press, was not meant for it. */
export const guard: Attachment<HTMLElement> = (element) => {
  // A dialog has no place on the screen until the effects have all run.
  queueMicrotask(() => {
    for (const control of element.matches("button") ? [element] : element.querySelectorAll("button")) {
      const ms = secondPressDue(control);
      if (ms) settle(control, ms);
    }
  });
  const shown = now();
  return stopClicks(element, () => pressFollows(shown));
};

/**
 * For what comes unasked, such as an offer, and so may land under a finger that is on its way to something
 * else. Keys work at once, and a double press counts once. It starts afresh whenever `meaning` changes.
 */
export function guardOffer(meaning?: unknown): Attachment<HTMLElement> {
  return (element) => {
    void meaning;
    const settling = settle(element, DOUBLE_PRESS_MS);
    let shown = now();
    const stopWatching = on(element, "pointerdown", () => {
      if (settling.playState === "running") shown = now();
    });
    const stopChecking = stopClicks(element, () => {
      const meant = pressFollows(shown);
      if (meant) shown = now();
      return meant;
    });
    return () => (stopWatching(), stopChecking());
  };
}

/** Drifts by a pixel while a click would be refused: programs that drive a page wait for it to stand still. */
function settle(element: Element, ms: number): Animation {
  const drift = element.animate(
    { transform: ["translateY(-1px)", "none"] },
    { duration: ms, composite: "add" },
  );
  // Left alone, it would stand still for its first frames.
  drift.startTime = document.timeline.currentTime;
  return drift;
}

function stopClicks(element: HTMLElement, isMeant: () => boolean): () => void {
  function check(event: Event) {
    if (isMeant()) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return on(element, "click", check, { capture: true });
}
