// Attachments that keep a slip from pressing a button. Each goes on a button, or on what holds several.
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import { DOUBLE_PRESS_MS, type Moment, now, pressFollows, secondPressDue, secondPressHits } from "./presses";

interface Offer {
  meaning: unknown;
  shown: Moment;
  /** Runs for as long as the pointer is ignored. */
  arrival: Animation;
}

/** Svelte attaches again whenever anything that `meaning` was read from changes, so this outlives that. */
const offers = new WeakMap<HTMLElement, Offer>();

/** For what a press may bring up: the rest of that press, or of a double press, was not meant for it. */
export const guard: Attachment<HTMLElement> = (element) => {
  driftUnderLastPress();
  const shown = now();
  return stopClicks(element, () => pressFollows(shown));
};

/**
 * For what comes unasked, such as an offer, and so may land under a finger that is on its way to something
 * else. Keys work at once, and a double press counts once. It starts afresh whenever `meaning` changes.
 */
export function guardOffer(meaning?: unknown): Attachment<HTMLElement> {
  return (element) => {
    const known = offers.get(element);
    const offer = known && known.meaning === meaning ? known : arrive(element, meaning);
    const stopWatching = on(element, "pointerdown", () => {
      if (isArriving(offer)) offer.shown = now();
    });
    const stopChecking = stopClicks(element, () => {
      const meant = pressFollows(offer.shown);
      if (meant) offer.shown = now();
      return meant;
    });
    return () => (stopWatching(), stopChecking());
  };
}

function arrive(element: HTMLElement, meaning: unknown): Offer {
  const offer = { meaning, shown: now(), arrival: element.animate(null, DOUBLE_PRESS_MS) };
  offers.set(element, offer);
  drift(
    () => isArriving(offer),
    () => [element],
  );
  return offer;
}

const isArriving = (offer: Offer) => offer.arrival.playState === "running";

/** For when something may have come, or been uncovered, where the last press was. */
export function driftUnderLastPress() {
  drift(secondPressDue, () => [...document.querySelectorAll("button")].filter(secondPressHits));
}

/**
 * Moves elements, too little to see, while a click on them may be refused: programs that drive a page click
 * once two frames are alike. It counts frames, since on a busy machine two of them may bear the same time.
 */
function drift(lasts: () => boolean, elements: () => Element[]) {
  let frames = 0;
  let nudges: Animation[] = [];
  function step() {
    for (const nudge of nudges) nudge.cancel();
    if (!lasts()) return;
    const moved = { transform: `translateY(${++frames / 1000}px)` };
    nudges = elements().map((element) => element.animate(moved, { fill: "both", composite: "add" }));
    requestAnimationFrame(step);
  }
  if (lasts()) requestAnimationFrame(step);
}

function stopClicks(element: HTMLElement, isMeant: () => boolean): () => void {
  function check(event: Event) {
    driftUnderLastPress();
    if (isMeant()) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return on(element, "click", check, { capture: true });
}
