// Attachments that keep a slip from pressing a button. Each goes on a button, or on what holds several.
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import { DOUBLE_PRESS_MS, now, pressFollows, secondPressDue } from "./presses";

/** For what a press may bring up: the rest of that press, or of a double press, was not meant for it. */
export const guard: Attachment<HTMLElement> = (element) => {
  // A dialog has no place on the screen until the effects have all run.
  queueMicrotask(() =>
    controlsOf(element).forEach((control) => ignorePointer(control, secondPressDue(control))),
  );
  const shown = now();
  return stopClicks(element, () => pressFollows(shown));
};

/**
 * For what comes unasked, such as an offer, and so may land under a finger that is on its way to something
 * else. A double press counts once. It starts afresh whenever `meaning` changes.
 */
export function guardOffer(meaning?: unknown): Attachment<HTMLElement> {
  return (element) => {
    void meaning;
    for (const control of controlsOf(element)) ignorePointer(control, DOUBLE_PRESS_MS);
    let shown = now();
    return stopClicks(element, () => {
      const meant = pressFollows(shown);
      if (meant) shown = now();
      return meant;
    });
  };
}

const controlsOf = (element: HTMLElement): Element[] =>
  element.matches("button, a") ? [element] : [...element.querySelectorAll("button, a")];

/** Keys still work. A program that drives the page can tell that the control is not ready, and waits. */
function ignorePointer(control: Element, ms: number) {
  if (ms) control.animate({ pointerEvents: ["none", "none"] }, ms);
}

function stopClicks(element: HTMLElement, isMeant: () => boolean): () => void {
  function check(event: Event) {
    if (isMeant()) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return on(element, "click", check, { capture: true });
}
