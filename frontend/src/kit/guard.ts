// Attachments that keep a stray press from a button. Each goes on a button, or on an element that holds some.
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import { markDisabled, markRefusedRepeat } from "./aria-disabled";
import { DOUBLE_PRESS_MS, type Moment, now, pressFollows } from "./presses";

interface Offer {
  meaning: unknown;
  shown: Moment;
  /** The pointer is ignored while this runs. Unlike a timer, an animation starts with the next frame. */
  arrival: Animation;
}

/** Svelte reruns an attachment whenever any state that it read changes, so offers are kept outside it. */
const offers = new WeakMap<HTMLElement, Offer>();

const PAGE_LOAD: Moment = { presses: 0, time: 0 };

/** For controls that a press brings up. They refuse the rest of that press, and the second half of a double one. */
export const guard: Attachment<HTMLElement> = (element) => {
  const shown = now();
  markRefusedRepeat(shown, element);
  return stopClicks(element, () => pressFollows(shown));
};

/**
 * For controls that appear unasked, such as an offer's, perhaps under a finger on its way elsewhere. They
 * ignore the pointer at first, and again whenever `meaning` changes. A double press counts once.
 */
export function guardOffer(meaning?: unknown): Attachment<HTMLElement> {
  return (element) => {
    const known = offers.get(element);
    const offer = known && known.meaning === meaning ? known : arrive(element, meaning);
    const isArriving = () => offer.arrival.playState === "running";
    const stopWatching = on(element, "pointerdown", () => {
      if (isArriving()) offer.shown = now();
    });
    const stopChecking = stopClicks(element, () => {
      const meant = pressFollows(offer.shown);
      if (meant) offer.shown = now();
      markRefusedRepeat(offer.shown, element);
      return meant;
    });
    return () => (stopWatching(), stopChecking());
  };
}

function arrive(element: HTMLElement, meaning: unknown): Offer {
  const offer = { meaning, shown: now(), arrival: element.animate(null, DOUBLE_PRESS_MS) };
  offers.set(element, offer);
  markDisabled(element, offer.arrival.finished);
  return offer;
}

function stopClicks(element: HTMLElement, isMeant: () => boolean): () => void {
  function check(event: Event) {
    if (isMeant()) return;
    event.preventDefault();
    event.stopPropagation();
  }
  const stop = on(element, "click", check, { capture: true });
  return () => {
    stop();
    // A press that closed this element has uncovered whatever lay under it.
    markRefusedRepeat(PAGE_LOAD);
  };
}
