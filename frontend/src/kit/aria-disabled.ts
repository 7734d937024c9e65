// Gives `aria-disabled` to a control for the moment in which a guard refuses a click on it.
import { type Moment, refusedRepeat } from "./presses";

/** For each marked element, how many marks are still to end, and what restores it after the last. */
const marked = new WeakMap<Element, { marks: number; restore(): void }>();

/** Marks the element until `over` settles. */
export function markDisabled(element: Element, over: Promise<unknown>): void {
  if (!marked.has(element) && element.getAttribute("aria-disabled") === "true") return;
  const entry = marked.get(element) ?? disable(element);
  entry.marks++;
  const end = () => --entry.marks || entry.restore();
  void over.then(end, end);
}

function disable(element: Element) {
  const own = element.getAttribute("aria-disabled");
  element.setAttribute("aria-disabled", "true");
  element.setAttribute("data-guarded", "");
  // If the element's component writes the attribute meanwhile, the mark ends and that value stays.
  const writes = new MutationObserver(forget);
  writes.observe(element, { attributeFilter: ["aria-disabled"] });
  const entry = { marks: 0, restore };
  marked.set(element, entry);
  return entry;

  function forget() {
    writes.disconnect();
    marked.delete(element);
    element.removeAttribute("data-guarded");
  }

  function restore() {
    if (marked.get(element) !== entry) return;
    forget();
    if (own === null) element.removeAttribute("aria-disabled");
    else element.setAttribute("aria-disabled", own);
  }
}

/** Marks the button under the last press, if it appeared at `shown` and so refuses a repeat of that press. */
export function markRefusedRepeat(shown: Moment, within: Element = document.body): void {
  // By the next frame, the page shows what the press brought up or uncovered.
  requestAnimationFrame(() => {
    const repeat = refusedRepeat(shown);
    if (!repeat) return;
    const button = document.elementFromPoint(repeat.x, repeat.y)?.closest("button");
    if (button && within.contains(button))
      markDisabled(button, new Promise((end) => setTimeout(end, repeat.ms)));
  });
}
